// Sevens. A card is 13 * suit + its place in the row. The memory is seat 0's, so the network plays no other seat.
enum { MOST_MOVES = 8, USUAL_LENGTH = 45, REMEMBERED = 5, MODESTY = 3 };
enum { MEDIUM = OWN_STYLES, HOLDBACK };
#define PARTS 8

static const Cards LOWEST = 0x8004002001;

typedef int Move;  // NONE is a knock.
typedef struct {
  int size, knocks, knocked, was_late;
  Cards played, ruled_out, offered, put_second, preferred, passed_over[MODESTY];
  Cards played_before[8];  // By side, these are the cards that it had played when the front card was first offered.
} Player;
typedef struct {
  int seats, over, styles[SEATS], turn, seven, opening, knocks;
  Cards hands[SEATS], laid, delayed, fitted[REMEMBERED];
  Player players[SEATS];
} Table;

static int to_act(const Table *table) { return table->turn; }

static float result(const Table *table) {
  int pool = table->seats + table->knocks + 52 - count_of(table->laid);
  return (table->hands[0] ? 0 : pool) - 1 - table->players[0].knocks - table->players[0].size;
}

static void deal(Table *table, const Dealing *dealing) {
  Stock stock;
  *table = (Table){.seats = dealing->seats, .seven = 5 + dealing->varied, .opening = dealing->varied ? 6 : 18};
  fill_stock(&stock, 52);
  EACH(i, 52) {
    int seat = dealt_to(dealing, i), card = draw(&stock, i);
    table->hands[seat] |= BIT(card), table->players[seat].size++;
    if (card == table->opening) table->turn = seat;
  }
}

static Cards fitting(const Table *table) {
  Cards sevens = LOWEST << table->seven, low = sevens - LOWEST, high = (BIT(52) - 1) & ~low & ~sevens;
  return table->laid ? ((table->laid << 1 & high) | (table->laid >> 1 & low) | sevens) & ~table->laid
                     : BIT(table->opening);
}

static Cards below_in_row(const Table *table, int card) {
  return card % 13 <= table->seven ? BIT(card) - BIT(card - card % 13) : 0;
}

static Cards above_in_row(const Table *table, int card) {
  return card % 13 >= table->seven ? BIT(card - card % 13 + 13) - BIT(card + 1) : 0;
}

static Cards behind(const Table *table, int card) { return below_in_row(table, card) | above_in_row(table, card); }

static int side_at(const Table *table, int card) { return card / 13 * 2 + (card % 13 > table->seven); }

static int list_moves(const Table *table, Move *moves) {
  int count = 0;
  moves[0] = NONE;
  EACH_BIT(card, table->hands[table->turn] & fitting(table)) moves[count++] = card;
  return MAX(1, count);
}

static void apply(Table *table, Move move) {
  Player *player = &table->players[table->turn];
  Cards fits = table->laid ? fitting(table) : 0, card = move == NONE ? 0 : BIT(move), late = card & player->offered;
  if (late) player->preferred |= player->played & ~player->played_before[side_at(table, move)];
  EACH_BIT(fresh, fits & ~player->offered) player->played_before[side_at(table, fresh)] = player->played;
  player->knocks += player->knocked = !card, table->knocks += !card, player->size -= !!card;
  player->played |= card, player->ruled_out |= card ? 0 : fits, player->offered = fits;
  player->was_late = late != 0, player->put_second |= late ? fits : 0, table->delayed |= late;
  for (int most = card ? count_of(behind(table, move) & ~table->hands[0]) : MODESTY; most < MODESTY; most++)
    player->passed_over[most] |= fits;
  if (!table->turn)
    memmove(table->fitted + 1, table->fitted, sizeof(Cards) * (REMEMBERED - 1)), table->fitted[0] = fits;
  table->laid |= card, table->over = !(table->hands[table->turn] ^= card),
                       table->turn = (table->turn + 1) % table->seats;
}

// `reach` counts the side's cards up to the farthest that is held.
static int worth_opening(Cards side, Cards hand, int reach) {
  return 3 * (reach - count_of(side & hand)) - (count_of(side) - reach);
}

static int worth(const Table *table, int card, int style) {
  Cards hand = table->hands[table->turn], low = below_in_row(table, card), high = above_in_row(table, card);
  if (style == MEDIUM) return count_of((low | high) & hand);
  return worth_opening(low, hand, low & hand ? card - __builtin_ctzll(low & hand) : 0) +
         worth_opening(high, hand, high & hand ? 63 - __builtin_clzll(high & hand) - card : 0);
}

static Move spar(const Table *table, int style) {
  int best = NONE, most = -99;
  EACH_BIT(card, table->hands[table->turn] & fitting(table)) {
    int each = worth(table, card, style);
    if (each > most) most = each, best = card;
  }
  return best;
}
