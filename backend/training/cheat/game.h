// Cheat. Suits play no part, so a set of cards is a count for each rank, from the twos up to the aces.
enum { RANKS = 13, MOST_MOVES = 96, USUAL_LENGTH = 200, MOST_CLAIMS = 52 };
enum { CLAIM, CALL, PASS };
enum { PLAIN = OWN_STYLES, MEDIUM, EASY, CALLER, BELIEVER, DUMPER, PADDER };
#define PARTS 0
#define DRAGGING_COST(table) (MAX(0, (table)->turns - 30) * 0.15f + MAX(0, (table)->turns - 70) * 0.25f)

typedef struct {
  int8_t kind, seat, rank, count, cards[4];
} Move;
typedef struct {
  int claims, cards_claimed, challenges, wrong_challenges, checked[2], lies[2];
} Habits;
// This is what one seat has gathered, as in games/cheat/bots/memory.py.
typedef struct {
  Habits habits[SEATS];
  float traced[SEATS][RANKS], backing;
} Notes;
typedef struct {
  int seats, over, styles[SEATS], ascending, turn, asked, callers, turns, claim_count, pile, sizes[SEATS];
  int claimed[SEATS];  // This has a bit for each rank that the seat has ever claimed.
  int8_t hands[SEATS][RANKS];
  Move claims[MOST_CLAIMS];
  Notes notes[SEATS];
} Table;

static int to_act(const Table *table) { return table->asked ? __builtin_ctz(table->asked) : table->turn; }
static float result(const Table *table) { return -lead_of(table->sizes, table->seats); }
static Move last_claim(const Table *table) { return table->claims[table->claim_count - 1]; }
static int around(int rank) { return (rank + 2 * RANKS) % RANKS; }

static int true_cards(Move claim) {
  int count = 0;
  EACH(i, claim.count) count += claim.cards[i] == claim.rank;
  return count;
}

static float lying(const Habits *habits, int count) {
  return (habits->lies[count > 1] + (count > 1 ? 0.4f : 0.7f)) / (habits->checked[count > 1] + 2);
}

static void deal(Table *table, const Dealing *dealing) {
  Stock stock;
  *table = (Table){.seats = dealing->seats, .ascending = dealing->varied, .turn = dealing->first};
  fill_stock(&stock, 52);
  EACH(i, 52) table->hands[dealt_to(dealing, i)][draw(&stock, i) % RANKS]++, table->sizes[dealt_to(dealing, i)]++;
}

static int allowed_ranks(const Table *table) {
  if (table->ascending) return 1 << around(table->turns - 1);
  int rank = table->claim_count ? last_claim(table).rank : NONE;
  return rank == NONE ? (1 << RANKS) - 1 : 1 << around(rank - 1) | 1 << rank | 1 << around(rank + 1);
}

// Returns how many of its own turns a seat must wait, after claiming `rank`, until `other` is due.
static int turns_until(int other, int rank, int seats) {
  return around(other - rank) * (int[]){0, 0, 0, 9, 10, 8, 11}[seats] % RANKS;
}

// Writes up to four of the hand's cards of other ranks, the least useful first, and returns their number.
static int spare_cards(const Table *table, int rank, int8_t *spare) {
  const int8_t *hand = table->hands[table->turn];
  int keys[RANKS], count = 0;
  EACH(other, RANKS) {
    int steps = around(other - rank), near = !!hand[around(other - 1)] + !!hand[around(other + 1)];
    int use = table->ascending ? RANKS - turns_until(other, rank, table->seats)
                               : 64 * hand[other] + 8 * near + 7 - MIN(steps, RANKS - steps);
    keys[other] = other == rank || !hand[other] ? INT32_MAX : 16 * use + other;
  }
  while (count < 4) {
    int least = INT32_MAX;
    EACH(other, RANKS) least = MIN(least, keys[other]);
    if (least == INT32_MAX) break;
    for (int copies = hand[least % 16]; copies && count < 4; copies--) spare[count++] = least % 16;
    keys[least % 16] = INT32_MAX;
  }
  return count;
}

static Move claim_of(int rank, int true_count, const int8_t *spare, int false_count) {
  Move claim = {CLAIM, 0, rank, true_count + false_count};
  EACH(i, claim.count) claim.cards[i] = i < true_count ? rank : spare[i - true_count];
  return claim;
}

static int random_rank(int ranks) {
  for (int skip = below(count_of(ranks)); skip; skip--) ranks &= ranks - 1;
  return __builtin_ctz(ranks);
}

// Writes up to four of the hand's cards at random, other than those of one rank, and returns their number.
static int random_cards(const Table *table, int except, int8_t *cards) {
  int8_t all[52];
  int count = 0;
  EACH(rank, RANKS)
    EACH(copy, rank == except ? 0 : table->hands[table->turn][rank]) all[count++] = rank;
  EACH(i, MIN(4, count)) {
    int j = i + below(count - i);
    cards[i] = all[j], all[j] = all[i];
  }
  return MIN(4, count);
}

// The last claim is one at random, so that the network can also price claims that Hard does not consider.
static int list_moves(const Table *table, Move *moves) {
  if (table->asked) return moves[0] = (Move){CALL}, moves[1] = (Move){PASS}, 2;
  const int8_t *hand = table->hands[table->turn];
  int8_t spare[4];
  int count = 0, allowed = allowed_ranks(table), bluffed = allowed, longest = NONE, shortest = NONE;
  if (count_of(allowed) == RANKS) {
    EACH(rank, RANKS)
      if (hand[rank]) {
        if (longest == NONE || hand[rank] > hand[longest]) longest = rank;
        if (shortest == NONE || hand[rank] < hand[shortest]) shortest = rank;
      }
    bluffed = 1 << longest | 1 << shortest;
  }
  EACH_BIT(rank, allowed) {
    int held = hand[rank], most = bluffed >> rank & 1 ? spare_cards(table, rank, spare) : 0;
    EACH(lies, held ? MIN(most, 4 - held) + 1 : 0) moves[count++] = claim_of(rank, held, spare, lies);
    EACH(lies, most) moves[count++] = claim_of(rank, 0, spare, lies + 1);
  }
  int rank = random_rank(allowed), held = below(hand[rank] + 1), most = MIN(4 - held, random_cards(table, rank, spare));
  int wanted = below(3) + !held, lies = MIN(most, wanted);
  if (count > 1 && held + lies) moves[count++] = claim_of(rank, held, spare, lies);
  return count;
}

static void note(Notes *notes, Move claim, int lied) {
  notes->habits[claim.seat].checked[claim.count > 1]++, notes->habits[claim.seat].lies[claim.count > 1] += lied;
}

static int is_hidden(const Table *table, int claim, int observer) {
  return table->claims[claim].seat != observer && claim < table->claim_count - 1;
}

static void check_claims(const Table *table, Notes *notes, int observer) {
  int found[RANKS] = {0}, claimed[RANKS] = {0};
  EACH(i, table->claim_count)
    EACH(card, is_hidden(table, i, observer) ? table->claims[i].count : 0)
      found[table->claims[i].cards[card]]++, claimed[table->claims[i].rank]++;
  EACH(i, table->claim_count) {
    Move claim = table->claims[i];
    int lied = found[claim.rank] < claim.count;
    if (is_hidden(table, i, observer) && (lied || found[claim.rank] >= claimed[claim.rank])) note(notes, claim, lied);
  }
}

static void trace(const Table *table, Notes *notes, int observer, int taker) {
  EACH(i, table->claim_count) {
    Move claim = table->claims[i];
    int hidden = is_hidden(table, i, observer);
    EACH(card, claim.count) {
      float *traced = &notes->traced[taker][hidden ? claim.rank : claim.cards[card]];
      *traced = MIN(4, *traced + (hidden ? 1 - lying(&notes->habits[claim.seat], claim.count) : 1));
    }
  }
}

// Only the network keeps notes. It may yet take over seat 0.
static int keeps_notes(const Table *table, int seat) { return !seat || table->styles[seat] == LEARNER; }

static void challenge(Table *table) {
  Move claim = last_claim(table);
  int challenger = claim.seat, is_true = true_cards(claim) == claim.count;
  while (!(table->callers >> challenger & 1)) challenger = (challenger + 1) % table->seats;
  if (is_true && !table->sizes[claim.seat]) return;
  int loser = is_true ? challenger : claim.seat;
  EACH(seat, table->seats) {
    if (!keeps_notes(table, seat)) continue;
    Notes *notes = &table->notes[seat];
    note(notes, claim, !is_true), notes->habits[challenger].challenges++;
    notes->habits[challenger].wrong_challenges += is_true;
    seat == loser ? check_claims(table, notes, seat) : trace(table, notes, seat, loser);
  }
  EACH(i, table->claim_count)
    EACH(card, table->claims[i].count) table->hands[loser][table->claims[i].cards[card]]++;
  table->sizes[loser] += table->pile, table->claim_count = table->pile = 0;
}

static void apply(Table *table, Move move) {
  int seat = move.seat = to_act(table);
  if (move.kind != CLAIM) {
    table->callers |= (move.kind == CALL) << seat;
    if (table->asked &= ~(1 << seat)) return;
    if (table->callers) challenge(table);
    table->over = !table->sizes[table->turn] || table->turns == 150, table->turn = (table->turn + 1) % table->seats;
    return;
  }
  EACH(i, move.count) table->hands[seat][move.cards[i]]--;
  table->sizes[seat] -= move.count, table->pile += move.count, table->claims[table->claim_count++] = move;
  table->turns++, table->callers = 0, table->asked = (1 << table->seats) - 1 - (1 << seat);
  table->claimed[seat] |= 1 << move.rank;
  EACH(observer, table->seats) {
    if (!keeps_notes(table, observer)) continue;
    Notes *notes = &table->notes[observer];
    notes->habits[seat].claims++, notes->habits[seat].cards_claimed += move.count;
    notes->backing = notes->traced[seat][move.rank],
    notes->traced[seat][move.rank] = MAX(0, notes->backing - move.count);
  }
}

static int accounted_for(const Table *table, int seat, int rank) {
  int count = table->hands[seat][rank];
  EACH(i, table->claim_count)
    EACH(card, table->claims[i].seat == seat ? table->claims[i].count : 0)
      count += table->claims[i].cards[card] == rank;
  return count;
}

static int calls(const Table *table, int style) {
  Move claim = last_claim(table);
  int seat = to_act(table),
      held = style == MEDIUM ? accounted_for(table, seat, claim.rank) : table->hands[seat][claim.rank];
  if (style == CALLER || style == BELIEVER) return style == CALLER;
  if (!table->sizes[claim.seat] || (style == EASY && with_chance(0.06f))) return 1;
  int relents = (style == EASY || style == MEDIUM) && below(40) < table->turns - 30;
  return held + claim.count > 4 && !relents;
}

static Move spar(const Table *table, int style) {
  if (table->asked) return (Move){calls(table, style) ? CALL : PASS};
  const int8_t *hand = table->hands[table->turn];
  int8_t spare[4];
  int rank = NONE, most = -1;
  EACH_BIT(each, allowed_ranks(table)) {
    int near = !!hand[around(each - 1)] + !!hand[each] + !!hand[around(each + 1)];
    int keenness = style == EASY ? 100 * !!hand[each] + below(100) : 4 * hand[each] + (style == MEDIUM) * near;
    if (keenness > most) most = keenness, rank = each;
  }
  int held = hand[rank], lies = !held;
  if (style == DUMPER || style == PADDER || style == EASY)
    lies = style == DUMPER ? 4 : style == PADDER ? 1 : lies + with_chance(0.15f);
  if (style != MEDIUM)
    return claim_of(rank, held, spare, lies ? MIN(MIN(lies, 4 - held), random_cards(table, rank, spare)) : 0);
  int spares = spare_cards(table, rank, spare);
  if (held >= 3) return spares >= held && below(2) ? claim_of(rank, 0, spare, held) : claim_of(rank, held, spare, 0);
  return claim_of(rank, held, spare, lies || (spares > 1 && table->pile <= 2 && with_chance(0.4f)));
}
