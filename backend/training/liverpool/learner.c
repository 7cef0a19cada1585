// Plays rounds of Liverpool, and learns from them what each move is worth, by temporal differences.
#include "table.h"
#include "runs.h"
#include "melding.h"
#include "sparring.h"
#include "features.h"
#include "network.h"

enum { LESSONS = 1 << 13, LONGEST_ROUND = 1536, BATCH = 256 };

// A move as the seat saw it, the network's values of it and of the best move, and what it turned out to be worth.
typedef struct {
  float facts[FACTS], value, best, target;
  int seat;
} Lesson;
typedef struct {
  int moment, gained, lost, offered;
} Option;

static Lesson lessons[LESSONS + LONGEST_ROUND];
static int lesson_count;
float heat, whim, trace;  // How far moves stray from the best, how often one is random, and TD's lambda.

static void describe(Memory *memory, Option option, float *facts) {
  Hand hand = memory->table->hands[memory->seat];
  if (option.gained != NONE) put(&hand, option.gained, 1);
  if (option.lost != NONE) put(&hand, option.lost, -1);
  move_facts(memory, option.moment, &hand, option.offered, facts + TABLE_FACTS);
}

static int choose(const Table *table, int seat, const Option *options, int count) {
  Memory memory;
  Thought thought;
  Lesson *lesson = &lessons[lesson_count++];
  // Leaving a joker is too rare and too poor a move to be tried often enough at the usual rate.
  float random_share = options[1].gained == JOKER ? 0.4f : whim;
  float facts[FACTS], backdrop[WIDE], lowest = INFINITY, spread = uniform() < random_share ? 1000 : heat;
  int choice = 0;
  recall(&memory, table, seat), table_facts(&memory, facts);
  take_in(backdrop, network.first[FACTS], facts, 0, TABLE_FACTS);
  lesson->seat = seat, lesson->best = INFINITY;
  EACH(i, count) {
    describe(&memory, options[i], facts), take_in(thought.wide, backdrop, facts, TABLE_FACTS, FACTS);
    float value = conclude(&thought), felt = value + spread * logf(-logf(uniform()));
    lesson->best = MIN(lesson->best, value);
    if (felt < lowest) lowest = felt, choice = i, lesson->value = value, memcpy(lesson->facts, facts, sizeof facts);
  }
  return choice;
}

static int wants(const Table *table, int seat, const Player *player) {
  int card = top(table);
  if (card == NONE) return 0;
  if (!player->learns) return plainly_wants(table, seat, player);
  if (seat == table->turn)
    return choose(table, seat, (Option[]){{DREW_STOCK, NONE, NONE, NONE}, {DREW_DISCARD, card, NONE, NONE}}, 2);
  return choose(table, seat, (Option[]){{PASSED, NONE, NONE, card}, {BOUGHT, card, NONE, NONE}}, 2);
}

static int throws(const Table *table, const Player *player) {
  const Hand *hand = &table->hands[table->turn];
  if (!player->learns || hand->size == 1) return plain_discard(table, player);
  Option options[CARDS] = {0};
  int count = 0, ranks = 0;
  EACH(card, CARDS)
    if (hand->of[card] && (contract.runs || !(ranks & rank_bit(card))))
      options[count++] = (Option){DISCARDED, NONE, card, card}, ranks |= rank_bit(card);
  return options[choose(table, table->turn, options, count)].lost;
}

// A seat behind the first bidder is not asked, since its answer would change nothing.
static void sell(Table *table, const Player *players) {
  int asked = 0;
  for (int step = 1; step < table->seats; step++) {
    int seat = (table->turn + step) % table->seats;
    if (seat == table->discarder || table->down[seat] || table->buys[seat] == rules.buy_limit) continue;
    if (wants(table, seat, &players[seat]))
      return take_discard(table, seat), take_stock(table, seat), table->buys[seat]++, tell(table, seat, BOUGHT);
    asked = 1, tell(table, seat, PASSED);
  }
  if (asked)
    EACH(seat, table->seats) table->declined[seat] |= rank_bit(top(table));
}

static void play_turn(Table *table, const Player *players) {
  int seat = table->turn;
  if (!rules.after_draw) sell(table, players);
  if (wants(table, seat, &players[seat])) {
    take_discard(table, seat), tell(table, seat, DREW_DISCARD);
  } else {
    table->declined[seat] |= table->pile_size ? rank_bit(top(table)) : 0;
    take_stock(table, seat), tell(table, seat, DREW_STOCK);
    if (rules.after_draw) sell(table, players);
  }
  meld(table, players[seat].learns);
  discard(table, throws(table, &players[seat]));
}

// Seat 0 learns, and in `self_play` of the rounds so does everyone. Returns what seat 0 trailed the others by.
float play_round(int round, int seats, float self_play) {
  Table table;
  Player players[SEATS];
  Suit suits[SEATS][4] = {0};
  int first = lesson_count, all_learn = uniform() < self_play, total = 0;
  EACH(seat, seats) {
    players[seat] = (Player){!seat || all_learn, below(2), {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0}, suits[seat]};
    if (below(2)) shuffle(players[seat].order, 13);
  }
  deal(&table, round, seats);
  while (!table.over) play_turn(&table, players);
  float targets[SEATS];
  EACH(seat, seats) total += points(&table.hands[seat]);
  EACH(seat, seats) targets[seat] = (seats * points(&table.hands[seat]) - total) / (seats - 1.f);
  float result = targets[0];
  for (Lesson *lesson = lessons + lesson_count; lesson-- > lessons + first;) {
    lesson->target = targets[lesson->seat];
    targets[lesson->seat] = lesson->best + trace * (lesson->target - lesson->value);
  }
  return result;
}

static void study(float rate) {
  static int order[LESSONS + LONGEST_ROUND];
  EACH(i, lesson_count) {
    int j = below(i + 1);
    order[i] = order[j], order[j] = i;
  }
  EACH(i, lesson_count) {
    Thought thought;
    Lesson *lesson = &lessons[order[i]];
    blame(&thought, lesson->facts, think(&thought, lesson->facts) - lesson->target);
    if (i % BATCH == BATCH - 1) descend(rate);
  }
  lesson_count = 0;
}

void begin(int seed) { chance = seed, lesson_count = 0, randomise(); }

// Most rounds are by the usual options for those contracts, and the rest by any.
static Rules some_rules(int classic) {
  if (below(6)) return (Rules){classic, classic, classic, classic, classic, NONE, classic ? 15 : 25};
  int limit = below(2) ? NONE : (int)below(5), joker_points = (int[]){15, 20, 25, 50}[below(4)];
  Rules any = {classic, .buy_limit = limit, .joker_points = joker_points};
  any.high_aces = below(2), any.after_draw = below(2), any.adds_later = below(2), any.swaps = below(2);
  return any;
}

// Returns the points a round by which the learner trailed.
float train(int classic, int rounds, float rate, float self_play) {
  double sum = 0;
  EACH(round, rounds) {
    // Three runs are slow to play, and are seldom asked for without the whole hand.
    int number = below(classic && below(4) ? 6 : 7), seats = below(classic ? 2 : 4) ? 4 : 2 + below(5);
    rules = some_rules(classic);
    sum += play_round(number, seats, self_play);
    if (lesson_count >= LESSONS) study(rate);
  }
  return sum / rounds;
}

// For checking against Python: the facts of an option at a table.
void facts_of(const Table *table, int seat, const Option *option, float *facts) {
  Memory memory;
  contract = CONTRACTS[rules.classic][table->round];
  recall(&memory, table, seat), table_facts(&memory, facts), describe(&memory, *option, facts);
}
