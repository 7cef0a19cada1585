// Macao. A card is 13 * suit + rank, from the twos up to the aces, and the two jokers come last.
enum { DECK = 54, JOKER = 52, MOST_MOVES = 416, USUAL_LENGTH = 40 };
enum { TWO, THREE, FOUR, SEVEN = 5, ACE = 12, JOKERS = 13, RANKS = 14 };
enum { PLAIN = OWN_STYLES, MEDIUM };
#define PARTS 0
#define DRAGGING_COST(table) (MAX(0, (table)->turns - 20) * 0.6f / (table)->seats / (table)->seats)
#define OF_RANK(rank) (0x8004002001ull << (rank))

static const Cards ALL = BIT(DECK) - 1, JOKER_CARDS = 3ull << JOKER, WILD = OF_RANK(SEVEN) | JOKER_CARDS;
static const Cards DEFENCES = OF_RANK(TWO) | OF_RANK(THREE) | OF_RANK(FOUR) | JOKER_CARDS;

// A move with no cards draws or waits. One that `calls` only says Macao, and its cards are those that it has in mind.
typedef struct {
  Cards cards;
  int last, suit, calls;
} Move;
typedef struct {
  int seats, over, styles[SEATS], several, turn, top, suit, penalty, skips, called, turns;
  int waits[SEATS], named[SEATS], drawn[SEATS];
  Cards hands[SEATS], pile;
  int16_t lacked[SEATS][DECK];  // This is how many cards the seat had drawn when it last seemed to lack the card.
  Stock stock;
} Table;

static int to_act(const Table *table) { return table->turn; }
static int rank_of(int card) { return card >= JOKER ? JOKERS : card % 13; }
static int suit_of(int card) { return card >= JOKER ? NONE : card / 13; }
static Cards of_rank(int rank) { return rank == JOKERS ? JOKER_CARDS : OF_RANK(rank); }
static Cards of_suit(int suit) { return suit == NONE ? 0 : 0x1fffull << 13 * suit; }
static int penalty_of(int rank) { return rank == TWO ? 2 : rank == THREE ? 3 : rank == JOKERS ? 5 : 0; }

static float result(const Table *table) {
  int scores[SEATS];
  EACH(seat, table->seats) scores[seat] = -count_of(table->hands[seat]);
  return lead_of(scores, table->seats);
}

static void deal(Table *table, const Dealing *dealing) {
  int seats = dealing->seats, place = 5 * seats;
  *table = (Table){.seats = seats, .several = !dealing->varied, .turn = dealing->first};
  memset(table->lacked, -1 << 6, sizeof table->lacked), memset(table->named, NONE, sizeof table->named);
  fill_stock(&table->stock, DECK);
  EACH(i, 5 * seats) table->hands[i % seats] |= BIT(draw(&table->stock, i));
  while ((DEFENCES | WILD | OF_RANK(ACE)) >> table->stock.cards[place] & 1) place++;
  table->pile = BIT(table->top = draw(&table->stock, place)), table->suit = suit_of(table->top);
  // The cards that were skipped are known to have powers, so they must not all go to one seat.
  shuffle(table->stock.cards, DECK);
}

static Cards fitting(const Table *table) {
  if (table->penalty) return DEFENCES;
  if (table->skips) return OF_RANK(ACE);
  return table->suit == NONE ? ALL : WILD | of_rank(rank_of(table->top)) | of_suit(table->suit);
}

static int list_moves(const Table *table, Move *moves) {
  Cards hand = table->hands[table->turn], fits = table->waits[table->turn] ? 0 : fitting(table) & hand;
  int count = 0;
  EACH_BIT(last, hand) {
    int rank = rank_of(last);
    Cards twins = table->several && rank != SEVEN ? hand & of_rank(rank) & ~BIT(last) : 0, others = 0;
    if (last > JOKER && hand >> JOKER & 1) continue;
    do {
      if ((others ? others : BIT(last)) & fits)
        EACH(suit, rank == SEVEN ? 4 : 1) {
          Move move = {others | BIT(last), last, rank == SEVEN ? suit : suit_of(last)};
          if (count_of(hand ^ move.cards) == 1 && !table->called) moves[count] = move, moves[count++].calls = 1;
          moves[count++] = move;
        }
    } while ((others = (others - twins) & twins));
  }
  moves[count++] = (Move){0};
  return count;
}

static void take_cards(Table *table, int count) {
  Stock *stock = &table->stock;
  table->drawn[table->turn] += count;
  EACH(i, count) {
    if (!stock->size) {
      int length = 0;
      EACH_BIT(card, table->pile ^ BIT(table->top)) stock->cards[length++] = card;
      if (!length) return;
      shuffle_stock(stock, length), table->pile = BIT(table->top);
    }
    table->hands[table->turn] |= BIT(draw(stock, table->turn * stock->length / table->seats));
  }
}

static Cards passed_over(const Table *table, Move move) {
  if (!move.cards) return table->waits[table->turn] ? 0 : fitting(table);
  Cards twins = rank_of(move.last) == SEVEN ? 0 : of_rank(rank_of(move.last));
  return move.cards & WILD && !table->penalty ? twins | (fitting(table) & ~WILD) : twins;
}

static void apply(Table *table, Move move) {
  if (move.calls) return (void)(table->called = 1);
  int seat = table->turn, rank = rank_of(move.last), count = count_of(move.cards);
  EACH_BIT(card, passed_over(table, move)) table->lacked[seat][card] = table->drawn[seat];
  if (count) {
    table->hands[seat] ^= move.cards, table->pile |= move.cards, table->top = move.last, table->suit = move.suit;
    table->named[seat] = rank == SEVEN ? move.suit : NONE;
    if (count_of(table->hands[seat]) == 1 && !table->called) take_cards(table, 5);
  } else if (table->waits[seat] || table->skips) {
    table->waits[seat] += table->skips - 1, take_cards(table, table->penalty);
  } else {
    take_cards(table, MAX(1, table->penalty));
  }
  table->penalty = count && penalty_of(rank) ? table->penalty + count * penalty_of(rank) : 0;
  table->skips = count && rank == ACE ? table->skips + count : 0;
  table->called = 0, table->turn = (seat + 1) % table->seats,
  table->over = !table->hands[seat] || ++table->turns == 300;
}

static float merit(const Table *table, Move move, int style) {
  Cards rest = table->hands[table->turn] ^ move.cards, firsts = move.cards & ~BIT(move.last) & fitting(table);
  int rank = rank_of(move.last), count = count_of(move.cards), follow_ups = count_of(rest & of_suit(move.suit) & ~WILD);
  float order = ((firsts ? __builtin_ctzll(firsts) : move.last) - move.last / 64.f) / 1000;
  if (style == PLAIN) return -100 * !!(move.cards & WILD) + count - order + (rank == SEVEN) * follow_ups / 20000.f;
  int stops_next = count_of(table->hands[(table->turn + 1) % table->seats]) <= 2 && (penalty_of(rank) || rank == ACE);
  int worth = rank == JOKERS ? 5 : rank == SEVEN ? 4 : rank <= FOUR ? 2 : 0;
  return rest ? 2 * count + 0.5f * follow_ups + (stops_next ? 3 : -worth) - order : 100;
}

static Move spar(const Table *table, int style) {
  Move moves[MOST_MOVES];
  int plays = list_moves(table, moves) - 1, best = 0;
  for (int i = 1; i < plays; i++)
    if (merit(table, moves[i], style) > merit(table, moves[best], style)) best = i;
  return moves[best];
}
