// Liverpool's turn. Melding follows each draw by itself, so the moves are answers, draws and discards.
#include "table.h"
#include "runs.h"
#include "melding.h"
#include "sparring.h"

enum { MOST_MOVES = CARDS, USUAL_LENGTH = 130 };
enum { BUYING, DRAWING, PLAYING };
#define PARTS 0

typedef struct {
  int moment, card;
} Move;

static int to_act(const Table *table) { return table->phase == BUYING ? table->asked : table->turn; }

static float result(const Table *table) {
  int scores[SEATS];
  EACH(seat, table->seats) scores[seat] = -points(&table->hands[seat]);
  return lead_of(scores, table->seats);
}

// Another player in seat 0 often fails to meld, so that the network learns what that costs.
static void begin_play(Table *table) {
  int learns = table->styles[table->turn] == LEARNER;
  if (learns || table->turn || below(2)) meld(table, learns);
  table->phase = PLAYING;
}

// Asks the next seat after that one whether it will buy, or ends the sale.
static void ask_after(Table *table, int last) {
  table->phase = BUYING;
  for (int seat = (last + 1) % table->seats; seat != table->turn; seat = (seat + 1) % table->seats)
    if (seat != table->discarder && !table->down[seat] && table->buys[seat] != rules.buy_limit)
      return (void)(table->asked = seat);
  int buyer = table->bidder;
  if (buyer != NONE) {
    take_discard(table, buyer), take_stock(table, buyer, table->stock.length - 1 - buyer * 6 % table->stock.length);
    table->buys[buyer]++, table->bidder = NONE, notify(table, buyer, BOUGHT);
  } else if (last != table->turn) {
    EACH(seat, table->seats) table->declined[seat] |= rank_bit(top(table));
    notify(table, last, PASSED);
  }
  rules.after_draw ? begin_play(table) : (void)(table->phase = DRAWING);
}

static void begin_turn(Table *table) {
  rules.after_draw ? (void)(table->phase = DRAWING) : ask_after(table, table->turn);
}

static Rules random_rules(void) {
  Rules any = {CLASSIC, .buy_limit = below(2) ? NONE : below(5)};
  any.joker_points = (int[]){15, 20, 25, 50}[below(4)];
  any.high_aces = below(2), any.after_draw = below(2), any.adds_later = below(2), any.swaps = below(2);
  return any;
}

static void deal(Table *table, const Dealing *dealing) {
  // Three runs are slow to play, and are seldom asked for without the whole hand.
  int seats = dealing->seats, packs = seats > 4 ? 3 : 2, round = below(CLASSIC && below(8) ? 6 : 7);
  rules =
      dealing->varied ? random_rules() : (Rules){CLASSIC, CLASSIC, CLASSIC, CLASSIC, CLASSIC, NONE, CLASSIC ? 15 : 25};
  contract = CONTRACTS[CLASSIC][round], memset(cached_suits, 0, sizeof cached_suits);
  *table = (Table){.seats = seats, .round = round, .turn = dealing->first, .discarder = NONE, .bidder = NONE};
  EACH(i, 54 * packs) put(&table->stocked, table->stock.cards[i] = i < 52 * packs ? i % 52 : JOKER, 1);
  shuffle_stock(&table->stock, 54 * packs);
  EACH(seat, seats) {
    EACH(i, contract.dealt) take_stock(table, seat, seat * contract.dealt + i);
    EACH(i, 13) table->tie_orders[seat][i] = (i + 1) % 13;
    if (below(2)) shuffle(table->tie_orders[seat], 13);
  }
  put(&table->stocked, table->pile[table->pile_size++] = draw(&table->stock, 0), -1);
  notify(table, table->turn, DEALT), begin_turn(table);
}

static int list_moves(const Table *table, Move *moves) {
  const Hand *hand = &table->hands[table->turn];
  int count = 0, ranks = 0, card = top(table);
  if (table->phase != PLAYING) {
    int buying = table->phase == BUYING;
    moves[0] = (Move){buying ? PASSED : DREW_STOCK, card}, moves[1] = (Move){buying ? BOUGHT : DREW_DISCARD, card};
    return card == NONE ? 1 : 2;
  }
  EACH(card, CARDS)
    if (hand->of[card] && (contract.runs || !(ranks & rank_bit(card))))
      moves[count++] = (Move){DISCARDED, card}, ranks |= rank_bit(card);
  // A last card is listed twice, so that the network also learns what going out is worth.
  if (hand->size == 1) moves[count++] = moves[0];
  return count;
}

static void apply(Table *table, Move move) {
  int seat = to_act(table);
  if (move.moment == DISCARDED) {
    discard(table, move.card);
    if (!table->over) begin_turn(table);
  } else if (table->phase == BUYING) {
    if (move.moment == BOUGHT && table->bidder == NONE) table->bidder = seat;
    ask_after(table, seat);
  } else if (move.moment == DREW_DISCARD) {
    take_discard(table, seat), notify(table, seat, DREW_DISCARD), begin_play(table);
  } else {
    // Each turn draws from a place of its own, so it meets the same card whatever was chosen before.
    table->declined[seat] |= move.card == NONE ? 0 : rank_bit(move.card);
    take_stock(table, seat, table->seats * contract.dealt + 1 + table->discards), notify(table, seat, DREW_STOCK);
    rules.after_draw ? ask_after(table, seat) : begin_play(table);
  }
}

static Move spar(const Table *table, int style) {
  if (table->phase == PLAYING) return (Move){DISCARDED, plain_discard(table, style)};
  int card = top(table), takes = card != NONE && table->bidder == NONE && plainly_wants(table, to_act(table));
  return (Move){table->phase == BUYING ? (takes ? BOUGHT : PASSED) : takes ? DREW_DISCARD : DREW_STOCK, card};
}
