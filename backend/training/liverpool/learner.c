// Plays rounds of Liverpool, and learns the value of each move by TD(lambda).
#include "table.h"
#include "runs.h"
#include "melding.h"
#include "sparring.h"
#include "features.h"
#include "network.h"

enum { SAMPLES = 1 << 13, LONGEST_ROUND = 1536, BATCH = 256 };

// A training sample: a move's features, the network's values for it and for the best move, and its TD target.
typedef struct {
  float features[FEATURES], value, best, target;
  int seat;
} Sample;
typedef struct {
  int moment, gained, lost, offered;
} Option;

static Sample samples[SAMPLES + LONGEST_ROUND];
static int sample_count;
float temperature, epsilon, td_lambda;  // Python sets these. Epsilon is the share of moves made at random.

static void describe(Memory *memory, Option option, float *features) {
  Hand hand = memory->table->hands[memory->seat];
  if (option.gained != NONE) put(&hand, option.gained, 1);
  if (option.lost != NONE) put(&hand, option.lost, -1);
  move_features(memory, option.moment, &hand, option.offered, features + TABLE_FEATURES);
}

static int choose(const Table *table, int seat, const Option *options, int count) {
  Memory memory;
  Activations activations;
  Sample *sample = &samples[sample_count++];
  // Declining a joker is so poor a move that the usual rate of exploration would hardly ever try it.
  float random_share = options[1].gained == JOKER ? 0.4f : epsilon;
  float features[FEATURES], shared_sum[WIDE], lowest = INFINITY, spread = uniform() < random_share ? 1000 : temperature;
  int choice = 0;
  recall(&memory, table, seat), table_features(&memory, features);
  first_layer(shared_sum, network.first[FEATURES], features, 0, TABLE_FEATURES);
  sample->seat = seat, sample->best = INFINITY;
  EACH(i, count) {
    describe(&memory, options[i], features);
    first_layer(activations.wide, shared_sum, features, TABLE_FEATURES, FEATURES);
    float value = upper_layers(&activations), noisy = value + spread * logf(-logf(uniform()));
    sample->best = MIN(sample->best, value);
    if (noisy < lowest)
      lowest = noisy, choice = i, sample->value = value, memcpy(sample->features, features, sizeof features);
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
      return take_discard(table, seat), take_stock(table, seat), table->buys[seat]++, notify(table, seat, BOUGHT);
    asked = 1, notify(table, seat, PASSED);
  }
  if (asked)
    EACH(seat, table->seats) table->declined[seat] |= rank_bit(top(table));
}

static void play_turn(Table *table, const Player *players) {
  int seat = table->turn;
  if (!rules.after_draw) sell(table, players);
  if (wants(table, seat, &players[seat])) {
    take_discard(table, seat), notify(table, seat, DREW_DISCARD);
  } else {
    table->declined[seat] |= table->pile_size ? rank_bit(top(table)) : 0;
    take_stock(table, seat), notify(table, seat, DREW_STOCK);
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
  int first = sample_count, all_learn = uniform() < self_play, total = 0;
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
  for (Sample *sample = samples + sample_count; sample-- > samples + first;) {
    sample->target = targets[sample->seat];
    targets[sample->seat] = sample->best + td_lambda * (sample->target - sample->value);
  }
  return result;
}

static void fit_samples(float rate) {
  static int order[SAMPLES + LONGEST_ROUND];
  EACH(i, sample_count) {
    int j = below(i + 1);
    order[i] = order[j], order[j] = i;
  }
  EACH(i, sample_count) {
    Activations activations;
    Sample *sample = &samples[order[i]];
    backpropagate(&activations, sample->features, forward(&activations, sample->features) - sample->target);
    if (i % BATCH == BATCH - 1) adam_step(rate);
  }
  sample_count = 0;
}

void begin(int seed) { rng_state = seed, sample_count = 0, randomise(); }

// Most rounds use the usual options for those contracts, and the rest use random ones.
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
    if (sample_count >= SAMPLES) fit_samples(rate);
  }
  return sum / rounds;
}

// Writes the features of an option at a table, so that they can be checked against Python's.
void features_of(const Table *table, int seat, const Option *option, float *features) {
  Memory memory;
  contract = CONTRACTS[rules.classic][table->round];
  recall(&memory, table, seat), table_features(&memory, features), describe(&memory, *option, features);
}
