// Learns what each move of a game is worth in points, from deals in which the network plays seat 0.
//
// A move's target is the lambda-return of the play that follows it. At some choices the deal also forks, and a rival
// move is played out with the same cards. The error in the gap between the two counts most, since luck largely cancels
// in it, and since gaps alone decide which move is played and what another costs.
#include "basics.h"
#include "inputs.h"
#include "game.h"      // The game's folder has these two: its `Table`, `Move`, rules and sparring partners,
#include "features.h"  // and its `Memory` and features.
#include "network.h"

// Where stalling would run up the others' scores, a game charges for a deal that drags, since nobody would enjoy it.
#ifndef DRAGGING_COST
#define DRAGGING_COST(table) 0
#endif

enum { STYLES = 12, SAMPLES = 1 << 12, LONGEST_LINE = 400 };

// `configs.py` describes these.
typedef struct {
  float seats[SEATS + 1], styles[STYLES], varied, sloppy, unit, lambda, forks, close, level_weight, decay;
  int horizon, batch;
} Settings;
Settings settings;

typedef struct {
  Inputs situation, parts[PARTS], moves[MOST_MOVES];
  float values[MOST_MOVES];
  int best;
} Choice;
typedef struct {
  Inputs situation, parts[PARTS], moves[2];
  float value, targets[2];
  int count;
} Sample;

static Sample samples[SAMPLES + (LONGEST_LINE + 1) * LONGEST_LINE];
static int sample_count;
static Input kept[1 << 24], *kept_end = kept;
static uint64_t exploration;

static float uniform(void) { return ((next_random(&exploration) >> 9) + 0.5f) / (1 << 23); }

// Copies a sample's inputs, which the next choice would overwrite.
static Inputs keep(Inputs inputs) {
  Input *start = kept_end;
  while (inputs.start < inputs.end) *kept_end++ = *inputs.start++;
  return (Inputs){start, kept_end};
}

static int weighted(const float *weights, int count) {
  float total = 0;
  EACH(i, count) total += weights[i];
  total *= uniform();
  int last = 0;
  EACH(i, count)
    if (weights[i] > 0 && (total -= weights[last = i]) < 0) break;
  return last;
}

#define GATHER(into, from, call) (input_index = (from), (into).start = input_end, call, (into).end = input_end)

static void evaluate(Choice *choice, const Table *table, const Move *moves, int count) {
  Memory memory;
  Shared shared;
  Activations activations;
  recall(&memory, table, to_act(table)), input_end = input_store;
  GATHER(choice->situation, 0, situation_features(&memory));
  int start = input_index;
#if PARTS
  EACH(i, PARTS) GATHER(choice->parts[i], start, part_features(&memory, i));
  start = input_index;
#endif
  forward_shared(&shared, choice->situation, choice->parts);
  choice->best = 0;
  EACH(i, count) {
    GATHER(choice->moves[i], start, move_features(&memory, moves[i]));
    choice->values[i] = forward(&activations, &shared, choice->moves[i]);
    if (choice->values[i] > choice->values[choice->best]) choice->best = i;
  }
  input_count = input_index;
}

// Makes the move of the seat to act, without learning from it.
static void play_move(Table *table) {
  int style = table->styles[to_act(table)];
  if (style >= OWN_STYLES) return apply(table, spar(table, style));
  Move moves[MOST_MOVES];
  Choice choice;
  int count = list_moves(table, moves);
  if (style == RANDOM || count == 1) return apply(table, moves[below(count)]);
  evaluate(&choice, table, moves, count);
  apply(table, moves[choice.best]);
}

// Plays on to seat 0's next real choice, and returns how many moves it has. Returns 0 if the deal ends first.
static int reach_choice(Table *table, Move *moves) {
  while (!table->over) {
    int count = to_act(table) ? 0 : list_moves(table, moves);
    if (count > 1) return count;
    count ? apply(table, moves[0]) : play_move(table);
  }
  return 0;
}

// Picks a move to compare with the best, or NONE. Close rivals are likelier, but every move has some chance.
static int pick_rival(const Choice *choice, int count) {
  float weights[MOST_MOVES], most = 0;
  EACH(i, count) {
    float gap = (choice->values[choice->best] - choice->values[i]) * settings.unit;
    weights[i] = i == choice->best ? 0 : expf(-MIN(20, gap / settings.close)) + 0.1f;
    most = MAX(most, weights[i]);
  }
  return uniform() < settings.forks * most ? weighted(weights, count) : NONE;
}

// Plays up to `horizon` of seat 0's choices, keeps a sample of each, and returns the lambda-return of the first.
static float play_line(Table *table, int horizon, int may_fork) {
  Sample *line[LONGEST_LINE];
  Move moves[MOST_MOVES];
  Choice choice;
  int length = 0, count;
  while ((count = reach_choice(table, moves))) {
    evaluate(&choice, table, moves, count);
    if (length == horizon) break;
    Sample *sample = line[length++] = &samples[sample_count++];
    *sample = (Sample){keep(choice.situation), .value = choice.values[choice.best], .count = 1};
    EACH(i, PARTS) sample->parts[i] = keep(choice.parts[i]);
    sample->moves[0] = keep(choice.moves[choice.best]);
    int rival = may_fork ? pick_rival(&choice, count) : NONE;
    if (rival != NONE) {
      Table fork = *table;
      uint64_t same_luck = luck;
      apply(&fork, moves[rival]);
      sample->moves[1] = keep(choice.moves[rival]), sample->targets[1] = play_line(&fork, settings.horizon, 0);
      sample->count = 2, luck = same_luck;
    }
    apply(table, moves[choice.best]);
  }
  float target = count ? choice.values[choice.best] : (result(table) - DRAGGING_COST(table)) / settings.unit;
  while (length--) {
    line[length]->targets[0] = target;
    target = line[length]->value + settings.lambda * (target - line[length]->value);
  }
  return target;
}

static void learn_from(const Sample *sample) {
  Shared shared, slopes;
  Activations activations[2];
  float errors[2], mean = 0;
  slopes.situation = slopes.pooled = (Wide){0}, memset(slopes.narrow, 0, sizeof slopes.narrow);
  forward_shared(&shared, sample->situation, sample->parts);
  EACH(i, sample->count) {
    errors[i] = forward(&activations[i], &shared, sample->moves[i]) - sample->targets[i];
    mean += errors[i] / sample->count;
  }
  EACH(i, sample->count)
    backward(&activations[i], sample->moves[i], errors[i] - mean + settings.level_weight * mean, &slopes);
  backward_shared(&shared, sample->situation, sample->parts, &slopes);
}

// Each batch takes every so-many-th sample, so that few in it come from one deal.
static void fit_samples(float rate) {
  int batches = MAX(1, sample_count / settings.batch);
  EACH(batch, batches) {
    for (int i = batch; i < sample_count; i += batches) learn_from(&samples[i]);
    for (int i = batch; i < sample_count; i += 16 * batches) track_means(samples[i].situation, samples[i].moves[0]);
    learn(rate, settings.decay);
  }
}

// Half the time, all the opponents are alike.
static void set_up(Table *table, Dealing *dealing) {
  *dealing = (Dealing){weighted(settings.seats, SEATS + 1), uniform() < settings.varied};
  int8_t order[SEATS] = {0, 1, 2, 3, 4, 5};
  int seats = dealing->seats, is_later_deal = below(5), alike = below(2);
  dealing->first = below(seats), shuffle(order, seats);
  EACH(seat, is_later_deal ? seats : 0) dealing->earlier_scores[seat] = order[seat];
  deal(table, dealing);
  for (int seat = 1; seat < seats; seat++)
    table->styles[seat] = alike && seat > 1 ? table->styles[1] : weighted(settings.styles, STYLES);
}

void begin(int seed) { luck = seed, exploration = ~luck, sample_count = 0, kept_end = kept, start_network(); }

// Some deals are begun by another player, so that the network can price the positions that people get into.
void train(int deals, float rate) {
  EACH(number, deals) {
    Table table;
    set_up(&table, &(Dealing){0});
    if (uniform() < settings.sloppy) {
      table.styles[0] = uniform() < 0.3f ? RANDOM : weighted(settings.styles, STYLES);
      for (int moves = below(USUAL_LENGTH); moves && !table.over; moves--) play_move(&table);
      table.styles[0] = LEARNER;
    }
    play_line(&table, LONGEST_LINE, 1);
    if (sample_count >= SAMPLES) fit_samples(rate), sample_count = 0, kept_end = kept;
  }
}

// Returns seat 0's mean result when it plays in that style. The deals are the same at every call.
float measure(int deals, int style) {
  uint64_t training_luck = luck;
  double sum = 0;
  EACH(number, deals) {
    Table table;
    luck = BIT(63) + number * 0x2545f4914f6cdd1d;
    set_up(&table, &(Dealing){0}), table.styles[0] = style;
    while (!table.over) play_move(&table);
    sum += result(&table);
  }
  return luck = training_luck, sum / deals;
}

// Tests step through a deal with what follows, and compare it with the real game.
Table traced;
Dealing traced_dealing;

void trace_deal(void) { set_up(&traced, &traced_dealing); }
int traced_seat(void) { return traced.over ? NONE : to_act(&traced); }
float traced_result(void) { return result(&traced); }

// Writes a row for each move and returns their number. A row has the inputs, with the parts' summed, then the value.
int trace_choice(float (*rows)[MOST_INPUTS + 1]) {
  Move moves[MOST_MOVES];
  Choice choice;
  int count = list_moves(&traced, moves);
  evaluate(&choice, &traced, moves, count);
  EACH(i, count) {
    memset(rows[i], 0, sizeof rows[i]), rows[i][MOST_INPUTS] = choice.values[i] * settings.unit;
    for (const Input *input = input_store; input < choice.moves[i].end; input++)
      if (input < choice.moves[0].start || input >= choice.moves[i].start) rows[i][input->index] += input->value;
  }
  return count;
}

void trace_move(int index) {
  Move moves[MOST_MOVES];
  list_moves(&traced, moves), apply(&traced, moves[index]);
}
