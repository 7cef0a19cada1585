// The network of cardhall/games/bots/network.py, with its gradients and the Adam optimiser.
enum { MOST_INPUTS = 640, MOST_LANES = 16, POOLED = PARTS ? WIDE : 0 };

// A vector that is wider than the machine's own is many times slower.
#if defined __AVX512F__
enum { LANES = 16 };
#elif defined __AVX__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif

// These sums use explicit vectors, because the compiler's own code for them is slow.
typedef float Lanes __attribute__((vector_size(4 * LANES), may_alias));
typedef struct {
  _Alignas(Lanes) float of[WIDE];
} Wide;
typedef struct {
  Wide first_bias, second[NARROW], pooled[PARTS ? NARROW : 0];
  float second_bias[NARROW], last[NARROW], last_bias[MOST_LANES];
  Wide first[MOST_INPUTS];
} Network;

// These hold the sums that all the moves of a choice share, and those of one move.
typedef struct {
  Wide situation, parts[PARTS], pooled;
  float narrow[NARROW];
} Shared;
typedef struct {
  Wide wide;
  float narrow[NARROW];
} Activations;

Network network;
static Network gradient, momentum, variance;
int input_count;
static float input_means[MOST_INPUTS];
static int steps;

#define EACH_VECTOR(j) _Pragma("GCC unroll 16") EACH(j, WIDE / LANES)

static inline void add_scaled(Wide *restrict sums, float scale, const Wide *restrict row) {
  EACH_VECTOR(j)((Lanes *)sums)[j] += scale * ((const Lanes *)row)[j];
}

static inline float dot(const Wide *one, const Wide *other) {
  float sum = 0;
  EACH(i, WIDE) sum += one->of[i] * other->of[i];
  return sum;
}

static inline void rectify(Wide *sums) {
  EACH(i, WIDE) sums->of[i] = MAX(0, sums->of[i]);
}

static void first_layer(Wide *result, const Wide *start, Inputs inputs) {
  Lanes sums[WIDE / LANES];
  EACH_VECTOR(j) sums[j] = ((const Lanes *)start)[j];
  for (const Input *input = inputs.start; input < inputs.end; input++)
    EACH_VECTOR(j) sums[j] += input->value * ((const Lanes *)&network.first[input->index])[j];
  EACH_VECTOR(j)((Lanes *)result)[j] = sums[j];
}

static void forward_shared(Shared *shared, Inputs situation, const Inputs *parts) {
  first_layer(&shared->situation, &network.first_bias, situation);
  memcpy(shared->narrow, network.second_bias, sizeof shared->narrow);
  shared->pooled = (Wide){0};
  EACH(i, PARTS) {
    first_layer(&shared->parts[i], &shared->situation, parts[i]), rectify(&shared->parts[i]);
    add_scaled(&shared->pooled, 1, &shared->parts[i]);
  }
  EACH(j, PARTS ? NARROW : 0) shared->narrow[j] += dot(&shared->pooled, &network.pooled[j]);
}

static float forward(Activations *activations, const Shared *shared, Inputs move) {
  float value = network.last_bias[0];
  first_layer(&activations->wide, &shared->situation, move), rectify(&activations->wide);
  EACH(j, NARROW) activations->narrow[j] = shared->narrow[j] + dot(&activations->wide, &network.second[j]);
  EACH(j, NARROW) value += network.last[j] * (activations->narrow[j] = MAX(0, activations->narrow[j]));
  return value;
}

static void backward_inputs(Inputs inputs, const Wide *slope) {
  Wide local = *slope;
  for (const Input *input = inputs.start; input < inputs.end; input++)
    add_scaled(&gradient.first[input->index], input->value, &local);
}

// Passes the slope back through a rectified first layer, and adds it to the situation's.
static void backward_first(Wide slope, const Wide *output, Inputs inputs, Wide *situation) {
  EACH(i, WIDE) slope.of[i] = output->of[i] > 0 ? slope.of[i] : 0;
  backward_inputs(inputs, &slope), add_scaled(situation, 1, &slope);
}

// Adds one move's gradient, given the loss's slope at its value. `slopes` gathers the slopes of the shared sums.
static void backward(const Activations *activations, Inputs move, float slope, Shared *slopes) {
  Wide wide = {0};
  gradient.last_bias[0] += slope;
  EACH(j, NARROW) {
    if (activations->narrow[j] == 0) continue;
    float narrow = slope * network.last[j];
    gradient.last[j] += slope * activations->narrow[j], slopes->narrow[j] += narrow;
    add_scaled(&gradient.second[j], narrow, &activations->wide), add_scaled(&wide, narrow, &network.second[j]);
  }
  backward_first(wide, &activations->wide, move, &slopes->situation);
}

static void backward_shared(const Shared *shared, Inputs situation, const Inputs *parts, Shared *slopes) {
  EACH(j, NARROW) gradient.second_bias[j] += slopes->narrow[j];
  EACH(j, PARTS ? NARROW : 0) {
    if (slopes->narrow[j] == 0) continue;
    add_scaled(&gradient.pooled[j], slopes->narrow[j], &shared->pooled);
    add_scaled(&slopes->pooled, slopes->narrow[j], &network.pooled[j]);
  }
  EACH(i, PARTS) backward_first(slopes->pooled, &shared->parts[i], parts[i], &slopes->situation);
  backward_inputs(situation, &slopes->situation), add_scaled(&gradient.first_bias, 1, &slopes->situation);
}

static void randomise(Wide *rows, int count, float reach) {
  EACH(row, count)
    EACH(i, WIDE) rows[row].of[i] = reach * (below(2001) / 1000.f - 1);
}

static void start_network(void) {
  network = gradient = momentum = variance = (Network){0}, steps = 0, memset(input_means, 0, sizeof input_means);
  randomise(network.first, MOST_INPUTS, 0.1f), randomise(network.second, NARROW, 0.15f);
  randomise(network.pooled, PARTS ? NARROW : 0, 0.03f);
  EACH(j, NARROW) network.second_bias[j] = 0.3f, network.last[j] = j % 2 ? 0.15f : -0.15f;
}

// Takes one Adam step on some weights, and leaves the change to each in place of its slope.
static inline void adam_step(float *restrict weights, int count, float rate, float decay) {
  int offset = weights - (float *)&network;
  float *restrict slopes = (float *)&gradient + offset;
  float *restrict means = (float *)&momentum + offset, *restrict squares = (float *)&variance + offset;
  EACH(i, count) {
    // The small constants keep an idle weight's averages out of the slow, subnormal range.
    means[i] += 0.1f * (slopes[i] + 1e-20f - means[i]);
    squares[i] += 0.002f * (slopes[i] * slopes[i] + 1e-8f - squares[i]);
    weights[i] += slopes[i] = -rate * (means[i] / (sqrtf(squares[i]) + 1e-3f) + decay * (weights[i] - 1e-9f));
  }
}

static void track_means(Inputs situation, Inputs move) {
  EACH(i, input_count) input_means[i] *= 0.999f, input_means[i] += 1e-12f;
  for (const Input *input = situation.start; input < situation.end; input++)
    input_means[input->index] += input->value / 1000;
  for (const Input *input = move.start; input < move.end; input++) input_means[input->index] += input->value / 1000;
}

// The first layer learns as if each input had its mean taken off. Otherwise a step moves all of a unit's weights one
// way, since the inputs are positive, and many units end up off for good.
static void learn(float rate, float decay) {
  Wide bias_slope = gradient.first_bias;
  steps++, rate *= MIN(1, steps / 300.f);
  adam_step((float *)&network, (float *)network.first - (float *)&network, rate, decay);
  EACH(i, input_count) {
    add_scaled(&gradient.first[i], -input_means[i], &bias_slope), adam_step(network.first[i].of, WIDE, rate, decay);
    add_scaled(&network.first_bias, -input_means[i], &gradient.first[i]);
  }
  memset(&gradient, 0, (char *)&gradient.first[input_count] - (char *)&gradient);
}
