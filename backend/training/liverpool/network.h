// Two hidden layers, and Adam. The last row of each layer is its bias.
enum { FACTS = TABLE_FACTS + MOVE_FACTS, WIDE = 64, NARROW = 16, POINTS_A_UNIT = 30 };

typedef struct {
  float first[FACTS + 1][WIDE], second[WIDE + 1][NARROW], last[NARROW + 1];
} Network;
typedef struct {
  float wide[WIDE], narrow[NARROW];
} Thought;
enum { WEIGHTS = sizeof(Network) / sizeof(float) };

const int sizes[] = {FACTS, WIDE, NARROW};
_Alignas(32) Network network;
static _Alignas(32) Network slope;
static float momentum[WEIGHTS], variance[WEIGHTS];
static int steps;

static void randomise(void) {
  EACH(i, FACTS)
    EACH(j, WIDE) network.first[i][j] = (uniform() - 0.5f) * 0.5f;
  EACH(i, WIDE)
    EACH(j, NARROW) network.second[i][j] = (uniform() - 0.5f) * 0.5f;
  EACH(j, NARROW) network.second[WIDE][j] = 0.2f, network.last[j] = j % 2 ? 0.2f : -0.2f;
}

// Left to itself, the compiler makes slow code of these sums.
typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));

static inline void add_scaled(Lanes *sums, float scale, const float *row, int width) {
#pragma GCC unroll 8
  EACH(j, width / 8) sums[j] += scale * ((const Lanes *)row)[j];
}

// Most facts are zero, so the layers visit only the places of the others.
static int not_zero(const float *facts, int from, int to, int *places) {
  int count = 0;
  for (int i = from; i < to; i++) places[count] = i, count += facts[i] != 0;
  return count;
}

static void take_in(float *restrict wide, const float *start, const float *facts, int from, int to) {
  Lanes sums[WIDE / 8] = {0};
  int places[FACTS], count = not_zero(facts, from, to, places);
  add_scaled(sums, 1, start, WIDE);
  EACH(i, count) add_scaled(sums, facts[places[i]], network.first[places[i]], WIDE);
#pragma GCC unroll 8
  EACH(j, WIDE / 8) ((Lanes *)wide)[j] = sums[j];
}

// The points by which the seat expects to trail the others' average, once `wide` has taken in every fact.
static float conclude(Thought *thought) {
  float value = network.last[NARROW];
  Lanes sums[NARROW / 8] = {0};
  int places[WIDE];
  EACH(i, WIDE) thought->wide[i] = MAX(0, thought->wide[i]);
  int count = not_zero(thought->wide, 0, WIDE, places);
  add_scaled(sums, 1, network.second[WIDE], NARROW);
  EACH(i, count) add_scaled(sums, thought->wide[places[i]], network.second[places[i]], NARROW);
  EACH(j, NARROW) thought->narrow[j] = MAX(0, sums[j / 8][j % 8]);
  EACH(j, NARROW) value += thought->narrow[j] * network.last[j];
  return value * POINTS_A_UNIT;
}

static float think(Thought *thought, const float *facts) {
  take_in(thought->wide, network.first[FACTS], facts, 0, FACTS);
  return conclude(thought);
}

static void blame(const Thought *thought, const float *facts, float error) {
  float narrow[NARROW], wide[WIDE];
  error /= POINTS_A_UNIT;
  slope.last[NARROW] += error;
  EACH(j, NARROW) {
    slope.last[j] += error * thought->narrow[j];
    slope.second[WIDE][j] += narrow[j] = thought->narrow[j] > 0 ? error * network.last[j] : 0;
  }
  EACH(i, WIDE) {
    wide[i] = 0;
    if (thought->wide[i] == 0) continue;
    EACH(j, NARROW) slope.second[i][j] += thought->wide[i] * narrow[j];
    EACH(j, NARROW) wide[i] += network.second[i][j] * narrow[j];
  }
  int places[FACTS], count = not_zero(facts, 0, FACTS, places);
  EACH(i, count) add_scaled((Lanes *)slope.first[places[i]], facts[places[i]], wide, WIDE);
  EACH(j, WIDE) slope.first[FACTS][j] += wide[j];
}

static void descend(float rate) {
  float *weights = (float *)&network, *slopes = (float *)&slope;
  rate *= MIN(1, ++steps / 1000.f);
  EACH(i, WEIGHTS) {
    // The small constants keep an idle weight's averages out of the slow, subnormal range.
    momentum[i] += 0.1f * (slopes[i] + 1e-20f - momentum[i]);
    variance[i] += 0.002f * (slopes[i] * slopes[i] + 1e-8f - variance[i]);
    weights[i] -= rate * (momentum[i] / (sqrtf(variance[i]) + 1e-3f) + 0.002f * (weights[i] - 1e-9f));
    slopes[i] = 0;
  }
}
