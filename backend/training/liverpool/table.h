// A round of Liverpool, cut down to what training needs. A card is 13 * suit + height, with the ace lowest.
enum { JOKER = 52, CARDS = 53 };
enum { DISCARDED, PASSED, BOUGHT, DREW_DISCARD, DREW_STOCK, LAID_DOWN, ADDED, DEALT };

typedef struct {
  int classic, high_aces, after_draw, adds_later, swaps, buy_limit, joker_points;
} Rules;
typedef struct {
  int sets, set_size, runs, run_size, dealt;
} Contract;
// A set has no suit, its rank in `low`, and in `jokers` how many more it would take. A run has a bit for each joker.
typedef struct {
  int suit, low, high, jokers;
} Meld;
typedef struct {
  int8_t of[CARDS];
  int size;
} Hand;
typedef struct {
  Meld at[3 * SEATS];
  int count;
} Melds;
typedef struct {
  int seats, over, styles[SEATS], round, phase, turn, asked, bidder, discarder, discards, reshuffled;
  int down[SEATS], declined[SEATS], buys[SEATS], shed[SEATS];  // `shed` has the points of the last discard.
  Hand hands[SEATS], taken[SEATS], stocked;                    // `stocked` counts the cards of the stock.
  Melds melds;
  Stock stock;
  int8_t pile[MOST_CARDS], tie_orders[SEATS][13];
  int pile_size;
} Table;

static const Contract CONTRACTS[2][7] = {{{2, 3, 0, 0, 10},
                                          {1, 3, 1, 4, 10},
                                          {2, 4, 0, 0, 10},
                                          {1, 3, 1, 5, 11},
                                          {2, 5, 0, 0, 12},
                                          {1, 3, 1, 6, 12},
                                          {3, 4, 0, 0, 12}},
                                         {{2, 3, 0, 0, 10},
                                          {1, 3, 1, 4, 10},
                                          {0, 0, 2, 4, 10},
                                          {3, 3, 0, 0, 12},
                                          {2, 3, 1, 4, 12},
                                          {1, 3, 2, 4, 12},
                                          {0, 0, 3, 4, 12}}};
static const int HEIGHT_POINTS[] = {15, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};

Rules rules;
static Contract contract;
// This is called after every move, so that a test can replay the round by the real rules.
void (*observer)(const Table *table, int seat, int move);

static void notify(const Table *table, int seat, int move) {
  if (observer) observer(table, seat, move);
}

static int card_points(int card) { return card == JOKER ? rules.joker_points : HEIGHT_POINTS[card % 13]; }
static int rank_bit(int card) { return card == JOKER ? 0 : 1 << card % 13; }
static void put(Hand *hand, int card, int copies) { hand->of[card] += copies, hand->size += copies; }
static int top(const Table *table) { return table->pile_size ? table->pile[table->pile_size - 1] : NONE; }

static int of_height(const Hand *hand, int height) {
  return hand->of[height] + hand->of[13 + height] + hand->of[26 + height] + hand->of[39 + height];
}

static int held_in(const Hand *hand, int suit) {
  int held = 0;
  EACH(height, 13) held |= (hand->of[13 * suit + height] > 0) << height;
  return held | (held & rules.high_aces) << 13;
}

// Converts a bitmask of places in a suit to one of heights, moving a high ace to the low ace's bit.
static int folded(int places) { return (places | places >> 13) & 0x1fff; }

static int points(const Hand *hand) {
  int sum = rules.joker_points * hand->of[JOKER];
  EACH(height, 13) sum += HEIGHT_POINTS[height] * of_height(hand, height);
  return sum;
}

// Returns a bit for each card that is `away` places from a meld, where 1 means that it can be added or swapped.
static uint64_t fitting(const Melds *melds, int away) {
  uint64_t cards = 0;
  EACH(i, melds->count) {
    Meld meld = melds->at[i];
    if (meld.suit == NONE) {
      if (away == 1) cards |= 0x8004002001ull << meld.low | (uint64_t)(meld.jokers > 0) << JOKER;
      continue;
    }
    if (meld.low >= away) cards |= 1ull << (13 * meld.suit + meld.low - away) | (uint64_t)(away == 1) << JOKER;
    if (meld.high + away < 13 + rules.high_aces)
      cards |= 1ull << (13 * meld.suit + (meld.high + away) % 13) | (uint64_t)(away == 1) << JOKER;
    if (away == 1 && rules.swaps) cards |= (uint64_t)folded(meld.jokers) << 13 * meld.suit;
  }
  return cards;
}

static void take_stock(Table *table, int seat, int place) {
  int card = draw(&table->stock, place);
  put(&table->hands[seat], card, 1), put(&table->stocked, card, -1);
}

static void take_discard(Table *table, int seat) {
  int card = table->pile[--table->pile_size];
  put(&table->hands[seat], card, 1), put(&table->taken[seat], card, 1);
  table->declined[seat] &= ~rank_bit(card);
}

// Gives the seat in turn this smaller hand, and forgets the known cards that have left it.
static void leave_with(Table *table, const Hand *hand) {
  Hand *held = &table->hands[table->turn], *taken = &table->taken[table->turn];
  EACH(card, CARDS) put(taken, card, -MIN(taken->of[card], held->of[card] - hand->of[card]));
  *held = *hand;
}

static void discard(Table *table, int card) {
  Hand hand = table->hands[table->turn];
  put(&hand, card, -1), leave_with(table, &hand);
  table->pile[table->pile_size++] = card;
  table->declined[table->turn] |= rank_bit(card), table->shed[table->turn] = card_points(card);
  table->discarder = table->turn, table->turn = (table->turn + 1) % table->seats;
  table->over = ++table->discards == 200 || !hand.size;
  if (table->stock.size < 2 && !table->reshuffled && !table->over) {
    int length = 0;
    EACH(i, table->pile_size - 1) put(&table->stocked, table->pile[i], 1);
    EACH(each, CARDS)
      EACH(copy, table->stocked.of[each]) table->stock.cards[length++] = each;
    shuffle_stock(&table->stock, length), table->pile[0] = card, table->pile_size = table->reshuffled = 1;
  }
  table->over |= table->stock.size < 2;
  notify(table, table->discarder, DISCARDED);
}
