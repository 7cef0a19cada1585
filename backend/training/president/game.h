// President. A card is 4 * height + suit, from the threes up to the twos.
enum { HEIGHTS = 13, TWOS = 12, MOST_MOVES = 128, USUAL_LENGTH = 90 };
enum { PLAIN = OWN_STYLES, MEDIUM, EASY };
#define PARTS 0

typedef Cards Move;  // No cards is a pass.
typedef struct {
  int giver, receiver;
  Cards tribute, gift;
} Exchange;
typedef struct {
  int seats, over, styles[SEATS], pass_is_final, turn, top_seat, top_size, top_height, passed, left, scores[SEATS];
  Cards hands[SEATS], played;
  int exchanges, answered;
  Exchange exchange[2];
  int skipped[SEATS][5];  // By size of play, these are the heights that the seat could have played and did not.
} Table;

static int to_act(const Table *table) { return table->turn; }
static float result(const Table *table) { return lead_of(table->scores, table->seats); }
static Cards group_of(Cards cards, int height) { return cards & 15ull << 4 * height; }
static int height_of(Cards cards) { return (63 - __builtin_clzll(cards)) / 4; }

static Cards lowest_of(Cards cards, int count) {
  Cards rest = cards;
  EACH(i, count) rest &= rest - 1;
  return cards ^ rest;
}

static int owed(const Table *table) {
  return table->answered < table->exchanges ? count_of(table->exchange[table->answered].tribute) : 0;
}

static void deal(Table *table, const Dealing *dealing) {
  int seats = dealing->seats, by_score[SEATS];
  Stock stock;
  *table = (Table){.seats = seats, .pass_is_final = dealing->varied, .left = seats, .top_height = NONE};
  fill_stock(&stock, 52);
  EACH(i, 52) {
    int card = draw(&stock, i);
    table->hands[dealt_to(dealing, i)] |= BIT(card);
    if (!card) table->turn = dealt_to(dealing, i);
  }
  EACH(seat, seats) by_score[dealing->earlier_scores[seat]] = seat;
  if (dealing->earlier_scores[0] == dealing->earlier_scores[1]) return;
  table->exchanges = seats == 3 ? 1 : 2, table->turn = by_score[seats - 1];
  EACH(i, table->exchanges) {
    Cards hand = table->hands[by_score[i]], best = hand ^ lowest_of(hand, count_of(hand) - table->exchanges + i);
    table->exchange[i] = (Exchange){by_score[i], by_score[seats - 1 - i], best};
    table->hands[by_score[i]] ^= best, table->hands[by_score[seats - 1 - i]] |= best;
  }
}

static int list_moves(const Table *table, Move *moves) {
  Cards hand = table->hands[table->turn];
  int count = 0, gift = owed(table), size = gift ? gift : table->top_size;
  for (int height = table->top_height + 1; height < HEIGHTS; height++) {
    Cards group = group_of(hand, height);
    for (int cards = MAX(1, size); cards <= MIN(size ? size : 4, count_of(group)); cards++)
      moves[count++] = lowest_of(group, cards);
    for (int other = height + 1; gift == 2 && group && other < HEIGHTS; other++)
      if (group_of(hand, other)) moves[count++] = lowest_of(group, 1) | lowest_of(group_of(hand, other), 1);
  }
  if (table->top_size) moves[count++] = 0;
  return count;
}

static void end_trick(Table *table) {
  for (table->turn = table->top_seat; !table->hands[table->turn];) table->turn = (table->turn + 1) % table->seats;
  table->top_size = table->passed = 0, table->top_height = NONE;
}

static void ask_next(Table *table) {
  while ((table->turn = (table->turn + 1) % table->seats) != table->top_seat)
    if (table->hands[table->turn] && !(table->pass_is_final && table->passed >> table->turn & 1)) return;
  end_trick(table);
}

static void give(Table *table, Cards cards) {
  Exchange *exchange = &table->exchange[table->answered++];
  table->hands[exchange->receiver] ^= cards, table->hands[exchange->giver] |= exchange->gift = cards;
  table->turn = table->exchange[table->answered % table->exchanges].receiver;
}

static void apply(Table *table, Move move) {
  if (owed(table)) return give(table, move);
  int seat = table->turn, height = move ? height_of(move) : HEIGHTS;
  int between = ((1 << height) - 1) & -(1 << (table->top_height + 1));
  if (table->top_size)
    table->skipped[seat][table->top_size] |= between;
  else if (height < TWOS)
    table->skipped[seat][1] |= between | 1 << height;
  if (!move) return table->passed |= 1 << seat, ask_next(table);
  table->hands[seat] ^= move, table->played |= move, table->passed &= ~(1 << seat);
  table->top_seat = seat, table->top_size = count_of(move), table->top_height = height;
  if (!table->hands[seat]) table->scores[seat] = --table->left;
  if (!(table->over = table->left == 1)) height == TWOS ? end_trick(table) : ask_next(table);
}

static Cards medium_gift(Cards hand, int count) {
  Cards gift = 0;
  EACH(worth, 30)
    EACH_BIT(card, hand)
      if (card / 4 + 4 * count_of(group_of(hand, card / 4)) == worth && count_of(gift) < count) gift |= BIT(card);
  return gift;
}

static Move spar(const Table *table, int style) {
  Move moves[MOST_MOVES], able = 0, willing = 0, highest = 0, several = 0;
  Cards hand = table->hands[table->turn];
  int size = table->top_size, groups = 0, last_card = 0;
  if (owed(table)) return style == MEDIUM ? medium_gift(hand, owed(table)) : lowest_of(hand, owed(table));
  if (style == EASY && with_chance(0.4f)) return moves[below(MAX(1, list_moves(table, moves) - (size > 0)))];
  for (int height = TWOS; height > table->top_height; height--) {
    Cards group = group_of(hand, height);
    if (count_of(group) < MAX(1, size)) continue;
    able = size ? lowest_of(group, size) : group, groups++;
    if (!highest) highest = able;
    if (count_of(able) > 1) several = able;
    if (able == group || height >= 10) willing = able;
  }
  if (style != MEDIUM) return able;
  if (!size && groups == 2 && group_of(hand, TWOS)) return highest;
  EACH(seat, table->seats) last_card |= seat != table->turn && count_of(table->hands[seat]) == 1;
  if (table->left == 2 && last_card) return several ? several : highest;
  return willing || table->left > 2 ? willing : able;
}
