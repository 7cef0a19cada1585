// A network with two hidden layers, trained by Adam. The last row of each layer is its bias.
enum { FEATURES = TABLE_FEATURES + MOVE_FEATURES, WIDE = 64, NARROW = 16, POINTS_A_UNIT = 30 };

typedef struct {
  float first[FEATURES + 1][WIDE], second[WIDE + 1][NARROW], last[NARROW + 1];
} Network;
typedef struct {
  float wide[WIDE], narrow[NARROW];
} Activations;
enum { WEIGHTS = sizeof(Network) / sizeof(float) };

const int sizes[] = {FEATURES, WIDE, NARROW};
_Alignas(32) Network network;
static _Alignas(32) Network gradient;
static float momentum[WEIGHTS], variance[WEIGHTS];
static int steps;

static void randomise(void) {
  EACH(i, FEATURES)
    EACH(j, WIDE) network.first[i][j] = (uniform() - 0.5f) * 0.5f;
  EACH(i, WIDE)
    EACH(j, NARROW) network.second[i][j] = (uniform() - 0.5f) * 0.5f;
  EACH(j, NARROW) network.second[WIDE][j] = 0.2f, network.last[j] = j % 2 ? 0.2f : -0.2f;
}

// These sums use explicit vectors, because the compiler's own code for them is slow.
typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));

static inline void add_scaled(Lanes *sums, float scale, const float *row, int width) {
#pragma GCC unroll 8
  EACH(j, width / 8) sums[j] += scale * ((const Lanes *)row)[j];
}

// Lists the indices of the non-zero inputs. Most are zero, so the layers visit only these.
static int not_zero(const float *features, int from, int to, int *places) {
  int count = 0;
  for (int i = from; i < to; i++) places[count] = i, count += features[i] != 0;
  return count;
}

static void first_layer(float *restrict wide, const float *start, const float *features, int from, int to) {
  Lanes sums[WIDE / 8] = {0};
  int places[FEATURES], count = not_zero(features, from, to, places);
  add_scaled(sums, 1, start, WIDE);
  EACH(i, count) add_scaled(sums, features[places[i]], network.first[places[i]], WIDE);
#pragma GCC unroll 8
  EACH(j, WIDE / 8) ((Lanes *)wide)[j] = sums[j];
}

// Returns the points by which the seat expects to trail the others' average. `wide` must hold the first layer's sums.
static float upper_layers(Activations *activations) {
  float value = network.last[NARROW];
  Lanes sums[NARROW / 8] = {0};
  int places[WIDE];
  EACH(i, WIDE) activations->wide[i] = MAX(0, activations->wide[i]);
  int count = not_zero(activations->wide, 0, WIDE, places);
  add_scaled(sums, 1, network.second[WIDE], NARROW);
  EACH(i, count) add_scaled(sums, activations->wide[places[i]], network.second[places[i]], NARROW);
  EACH(j, NARROW) activations->narrow[j] = MAX(0, sums[j / 8][j % 8]);
  EACH(j, NARROW) value += activations->narrow[j] * network.last[j];
  return value * POINTS_A_UNIT;
}

static float forward(Activations *activations, const float *features) {
  first_layer(activations->wide, network.first[FEATURES], features, 0, FEATURES);
  return upper_layers(activations);
}

static void backpropagate(const Activations *activations, const float *features, float error) {
  float narrow[NARROW], wide[WIDE];
  error /= POINTS_A_UNIT;
  gradient.last[NARROW] += error;
  EACH(j, NARROW) {
    gradient.last[j] += error * activations->narrow[j];
    gradient.second[WIDE][j] += narrow[j] = activations->narrow[j] > 0 ? error * network.last[j] : 0;
  }
  EACH(i, WIDE) {
    wide[i] = 0;
    if (activations->wide[i] == 0) continue;
    EACH(j, NARROW) gradient.second[i][j] += activations->wide[i] * narrow[j];
    EACH(j, NARROW) wide[i] += network.second[i][j] * narrow[j];
  }
  int places[FEATURES], count = not_zero(features, 0, FEATURES, places);
  EACH(i, count) add_scaled((Lanes *)gradient.first[places[i]], features[places[i]], wide, WIDE);
  EACH(j, WIDE) gradient.first[FEATURES][j] += wide[j];
}

static void adam_step(float rate) {
  float *weights = (float *)&network, *gradients = (float *)&gradient;
  rate *= MIN(1, ++steps / 1000.f);
  EACH(i, WEIGHTS) {
    // The small constants keep an idle weight's averages out of the slow, subnormal range.
    momentum[i] += 0.1f * (gradients[i] + 1e-20f - momentum[i]);
    variance[i] += 0.002f * (gradients[i] * gradients[i] + 1e-8f - variance[i]);
    weights[i] -= rate * (momentum[i] / (sqrtf(variance[i]) + 1e-3f) + 0.002f * (weights[i] - 1e-9f));
    gradients[i] = 0;
  }
}
