// Builds the network's inputs, as cardhall/games/bots/features.py does. Most are zero, and only the rest are kept.
typedef struct {
  int index;
  float value;
} Input;
typedef struct {
  const Input *start, *end;
} Inputs;

static Input input_store[1 << 18], *input_end = input_store;  // This holds the inputs of one choice.
static int input_index;

static inline void add(float value) { *input_end = (Input){input_index++, value}, input_end += value != 0; }
static inline void zeros(int count) { input_index += count; }

#define ADD(...)                                                                                \
  do {                                                                                          \
    const float listed[] = {__VA_ARGS__};                                                       \
    _Pragma("GCC unroll 32") EACH(nth, (int)(sizeof listed / sizeof *listed)) add(listed[nth]); \
  } while (0)
#define AT_LEAST(count, ...)                                                                              \
  do {                                                                                                    \
    const int steps[] = {__VA_ARGS__};                                                                    \
    _Pragma("GCC unroll 32") EACH(step, (int)(sizeof steps / sizeof *steps)) add((count) >= steps[step]); \
  } while (0)

static inline void one_hot(int value, int width) {
  if (value >= 0 && value < width) *input_end++ = (Input){input_index + value, 1};
  input_index += width;
}

static inline void bits(Cards mask, int width) {
  EACH_BIT(bit, mask & (BIT(width) - 1)) *input_end++ = (Input){input_index + bit, 1};
  input_index += width;
}

// Returns the opponent that the network sees in that place (the next, the one after or the last), or NONE.
static int watched(const int *others, int count, int place) {
  return place == 0 ? others[0] : place == 1 ? (count > 2 ? others[1] : NONE) : count > 1 ? others[count - 1] : NONE;
}

enum { KINDS = 64 };

static float plausibility(int hidden, int drawn_since) { return 0.15f * hidden + 0.85f * MIN(hidden, drawn_since); }

// Turns weights into the expected number of cards of each kind with each holder.
static inline void share_cards(float (*weights)[KINDS], const float *sizes, int holders, const float *copies,
                               int kinds) {
  EACH(pass, 3) {
    float totals[KINDS] = {0};
    EACH(holder, holders) {
      float sum = 0;
      EACH(kind, kinds) sum += weights[holder][kind] *= pass ? 1 : copies[kind];
      float scale = sizes[holder] / MAX(sum, 1e-6f);
      EACH(kind, kinds) totals[kind] += weights[holder][kind] *= scale;
    }
    EACH(kind, kinds) totals[kind] = copies[kind] / MAX(totals[kind], 1e-6f);
    EACH(holder, holders)
      EACH(kind, kinds) weights[holder][kind] *= totals[kind];
  }
}
