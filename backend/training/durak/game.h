// Durak. A card is 9 * suit + height, and the last suit is always trumps.
enum { DECK = 36, TRUMPS = 27, MOST_MOVES = 128, USUAL_LENGTH = 90 };
enum { ATTACK, DEFEND, TRANSFER, TAKE, PASS };
enum { PLAIN = OWN_STYLES, MEDIUM, EASY };
#define PARTS 0

static const Cards SIXES = 0x8040201, TRUMP_CARDS = 0x1ffull << TRUMPS;

typedef struct {
  int kind, card, against;
} Move;
typedef struct {
  int seats, over, styles[SEATS], may_transfer, trump, turn, attacker, defender, limit, taking, passed, out, bouts;
  int attacks, last_attack, unbeaten_count, unbeaten[6], scores[SEATS], drawn[SEATS];
  Cards hands[SEATS], known[SEATS], table, shown;
  int8_t lacked[SEATS][DECK];  // This is how many cards the seat had drawn when it last seemed to lack the card.
  int trump_in_stock;
  Stock stock;
} Table;

static int to_act(const Table *table) { return table->turn; }
static float result(const Table *table) { return lead_of(table->scores, table->seats); }
static int stock_size(const Table *table) { return table->stock.size + table->trump_in_stock; }
static int cost(int card) { return card % 9 + 9 * (card >= TRUMPS); }
static int heights_of(Cards cards) { return (cards | cards >> 9 | cards >> 18 | cards >> 27) & 0x1ff; }
static Cards twins_of(Cards cards) { return heights_of(cards) * SIXES; }
static Cards higher_than(int card) { return (BIT(card - card % 9 + 9) - 1) & ~(BIT(card + 1) - 1); }
static Cards beaters_of(int card) { return higher_than(card) | (card < TRUMPS ? TRUMP_CARDS : 0); }

static Cards cheaper_than(int card) {
  return card < TRUMPS ? (BIT(card % 9) - 1) * SIXES & ~TRUMP_CARDS : BIT(card) - 1;
}

static int next_in(const Table *table, int seat) {
  do seat = (seat + 1) % table->seats;
  while (table->out >> seat & 1);
  return seat;
}

static void face(Table *table, int attacker) {
  table->attacker = table->turn = attacker, table->defender = next_in(table, attacker);
  table->limit = MIN(6, count_of(table->hands[table->defender]));
}

static void deal(Table *table, const Dealing *dealing) {
  int seats = dealing->seats, attacker = 0, lowest = DECK;
  *table = (Table){.seats = seats, .may_transfer = dealing->varied, .trump_in_stock = seats < 6};
  memset(table->lacked, -DECK, sizeof table->lacked), fill_stock(&table->stock, DECK);
  int shift = TRUMPS + DECK - table->stock.cards[MIN(6 * seats, DECK - 1)] / 9 * 9;
  EACH(i, DECK) table->stock.cards[i] = (table->stock.cards[i] + shift) % DECK;
  EACH(i, 6 * seats) {
    int seat = (i + (seats == 6 ? dealing->first : 0)) % seats, card = table->trump = draw(&table->stock, i);
    table->hands[seat] |= BIT(card);
    if (card >= TRUMPS && card < lowest) lowest = card, attacker = seat;
    if (i == DECK - 1) table->known[seat] = BIT(card);
  }
  if (seats < 6) table->trump = draw(&table->stock, 0);
  table->shown = BIT(table->trump), face(table, attacker);
}

static Cards transferable(const Table *table) {
  int has_room = count_of(table->hands[next_in(table, table->defender)]) > table->attacks;
  int may = table->may_transfer && table->unbeaten_count == table->attacks && has_room;
  return may ? table->hands[table->turn] & twins_of(table->table) : 0;
}

static int list_moves(const Table *table, Move *moves) {
  Cards hand = table->hands[table->turn];
  int count = 0;
  if (table->turn != table->defender) {
    EACH_BIT(card, table->table ? hand & twins_of(table->table) : hand) moves[count++] = (Move){ATTACK, card};
    if (table->table) moves[count++] = (Move){PASS};
    return count;
  }
  EACH_BIT(card, hand)
    EACH(i, table->unbeaten_count)
      if (beaters_of(table->unbeaten[i]) >> card & 1) moves[count++] = (Move){DEFEND, card, table->unbeaten[i]};
  EACH_BIT(card, transferable(table)) moves[count++] = (Move){TRANSFER, card};
  moves[count++] = (Move){TAKE};
  return count;
}

static void refill(Table *table, int seat) {
  for (; count_of(table->hands[seat]) < 6 && stock_size(table); table->drawn[seat]++) {
    int place = 6 * table->seats + seat * (DECK - 6 * table->seats) / table->seats;
    int card = table->stock.size ? draw(&table->stock, place) : table->trump;
    table->hands[seat] |= BIT(card);
    if (card == table->trump) table->known[seat] |= BIT(card), table->trump_in_stock = 0;
  }
}

static void end_bout(Table *table) {
  int defender = table->defender, took = table->taking, staying = 0;
  if (took) table->hands[defender] |= table->table, table->known[defender] |= table->table;
  table->table = table->attacks = table->unbeaten_count = table->taking = table->passed = 0;
  EACH(step, table->seats)
    if ((table->attacker + step) % table->seats != defender) refill(table, (table->attacker + step) % table->seats);
  refill(table, defender);
  EACH(seat, table->seats) staying += table->hands[seat] != 0;
  EACH(seat, table->seats)
    if (!table->hands[seat] && !(table->out >> seat & 1)) table->out |= 1 << seat, table->scores[seat] = staying;
  table->over = staying <= 1 || ++table->bouts == 200;
  if (!table->over) face(table, took || table->out >> defender & 1 ? next_in(table, defender) : defender);
}

static void ask_around(Table *table) {
  EACH(step, table->attacks < table->limit ? table->seats : 0) {
    int seat = table->turn = (table->attacker + step) % table->seats;
    if (seat != table->defender && table->hands[seat] && !(table->passed >> seat & 1)) return;
  }
  end_bout(table);
}

static Cards passed_over(const Table *table, Move move) {
  if (move.kind == PASS) return twins_of(table->table) & ~TRUMP_CARDS;
  if (move.kind == TAKE) return beaters_of(table->last_attack);
  if (move.kind == DEFEND) return beaters_of(move.against) & cheaper_than(move.card);
  return table->table ? 0 : cheaper_than(move.card);
}

static void apply(Table *table, Move move) {
  int seat = table->turn;
  EACH_BIT(card, passed_over(table, move)) table->lacked[seat][card] = table->drawn[seat];
  if (move.kind == PASS) return table->passed |= 1 << seat, ask_around(table);
  if (move.kind == TAKE) return table->taking = 1, ask_around(table);
  if (move.kind == TRANSFER) face(table, seat);
  Cards card = BIT(move.card);
  table->hands[seat] &= ~card, table->known[seat] &= ~card, table->table |= card, table->shown |= card;
  if (move.kind == DEFEND) {
    int left = 0;
    EACH(i, table->unbeaten_count)
      if (table->unbeaten[i] != move.against) table->unbeaten[left++] = table->unbeaten[i];
    if (!(table->unbeaten_count = left)) ask_around(table);
    return;
  }
  table->unbeaten[table->unbeaten_count++] = table->last_attack = move.card, table->attacks++;
  if (table->taking) return ask_around(table);
  table->passed = 0, table->turn = table->defender;
}

// Returns how unwilling the style is to make a move. Taking and passing score 50, so it makes no move above that.
static float reluctance(const Table *table, Move move, int style) {
  if (move.kind >= TAKE) return 50;
  Cards hand = table->hands[table->turn], twins = hand & twins_of(BIT(move.card));
  int is_trump = move.card >= TRUMPS, stock = stock_size(table), throws = move.kind == ATTACK && table->table;
  if (style == EASY) return is_trump ? reluctance(table, move, PLAIN) : move.kind == TRANSFER ? 99 : below(9);
  if (style == PLAIN) return move.kind == TRANSFER || (throws && is_trump && stock) ? 99 : cost(move.card);
  float price = move.card % 9 + 15 * is_trump;
  if (move.kind == TRANSFER) return is_trump ? 99 : -20;
  if (move.kind == DEFEND) {
    if (price >= 19 && stock >= 4 && count_of(table->table) <= 3) return 99;
    return price - 5 * (twins_of(table->table) >> move.card & 1) - 1.5f * count_of(twins);
  }
  if (throws) return is_trump && stock > (table->taking ? 0 : 4) ? 99 : price;
  return table->bouts >= 30 ? below(9) : price - (stock ? 4 : 1.5f) * count_of(twins & ~TRUMP_CARDS);
}

static Move spar(const Table *table, int style) {
  Move moves[MOST_MOVES];
  int count = list_moves(table, moves), best = 0;
  float least = 100;
  if (style == EASY && below(2)) style = PLAIN;
  EACH(i, count) {
    float each = reluctance(table, moves[i], style);
    if (each < least) least = each, best = i;
  }
  return moves[best];
}
