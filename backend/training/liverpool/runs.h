// Shares a hand's cards among several runs, as hard/several_runs.py does. A piece has a bit for each place held.
enum { HELD = 20 };

typedef struct {
  int held;
  int64_t chance, pieces;  // The pieces are 16 bits each, in rising order.
} Way;
typedef struct {
  int64_t cards;  // This has 16 bits each for the places held at least once, twice and three times.
  Way best[4];    // This is indexed by the number of runs.
} Suit;
typedef struct {
  int suit, places;
  int64_t chance;
} Piece;

static int stretch(int low) { return ((1 << contract.run_size) - 1) << low; }
static int stretches(void) { return 14 + rules.high_aces - contract.run_size; }

static int64_t piece_chance(int places, const int *odds) {
  int64_t sum = 0;
  EACH(low, stretches())
    if (!(places & ~stretch(low))) {
      int weight = 1;
      EACH(i, contract.run_size) weight *= places >> (low + i) & 1 ? HELD : odds[low + i];
      sum += weight;
    }
  return sum;
}

static int64_t with_piece(int64_t pieces, int count, int64_t places) {
  if (!count || places <= (pieces & 0xffff)) return pieces << 16 | places;
  return with_piece(pieces >> 16, count - 1, places) << 16 | (pieces & 0xffff);
}

static void share(Suit *suit, int64_t cards, int runs, Way way, const int *odds) {
  Way *best = &suit->best[runs];
  if (way.held >= best->held) {
    way.chance = 1;
    if (odds)
      EACH(i, runs) way.chance *= piece_chance(way.pieces >> 16 * i & 0xffff, odds);
    if (way.held > best->held || way.chance > best->chance || (way.chance == best->chance && way.pieces > best->pieces))
      *best = way;
  }
  if (runs == contract.runs) return;
  int last = cards ? 0 : NONE;
  EACH(low, stretches()) {
    int places = cards & stretch(low);
    if (places == last || (cards && !places)) continue;
    int64_t taken = (places | (places & 0x2001 ? 0x2001 : 0)) * 0x100010001ll;
    Way more = {way.held + __builtin_popcount(places), 0, with_piece(way.pieces, runs, last = places)};
    share(suit, (cards & ~taken) | (cards >> 16 & taken), runs + 1, more, odds);
  }
}

// `suits` caches the last result for each suit. Without `odds`, all ways that use equally many cards tie.
static void share_out(const Hand *hand, Suit *suits, int (*odds)[14], Piece *pieces) {
  EACH(each, 4) {
    int64_t cards = 0;
    EACH(place, 13 + rules.high_aces)
      EACH(copy, hand->of[13 * each + place % 13]) cards |= 1ll << (16 * copy + place);
    if (suits[each].cards == cards && suits[each].best[0].chance) continue;
    suits[each] = (Suit){cards};
    share(&suits[each], cards, 0, (Way){0}, odds ? odds[each] : 0);
  }
  Way best = {0};
  int chosen[4] = {0}, runs = contract.runs;
  for (int a = runs; a >= 0; a--)
    for (int b = runs - a; b >= 0; b--)
      for (int c = runs - a - b; c >= 0; c--) {
        int counts[] = {a, b, c, runs - a - b - c};
        Way way = {0, 1};
        EACH(i, 4) way.held += suits[i].best[counts[i]].held, way.chance *= suits[i].best[counts[i]].chance;
        if (way.held > best.held || (way.held == best.held && way.chance > best.chance))
          best = way, memcpy(chosen, counts, sizeof chosen);
      }
  EACH(each, 4)
    EACH(i, chosen[each]) {
      int places = suits[each].best[chosen[each]].pieces >> 16 * i & 0xffff;
      *pieces++ = (Piece){each, places, odds ? piece_chance(places, odds[each]) : 1};
    }
}

static void take_piece(Hand *hand, Piece piece) {
  EACH(place, 14)
    if (piece.places >> place & 1) put(hand, 13 * piece.suit + place % 13, -1);
}
