// What every game's simulator needs: random numbers, a stock of cards, and the set-up of a deal.
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define EACH(i, n) for (int i = 0; i < (n); i++)
#define EACH_BIT(i, mask) \
  for (uint64_t i##_left = (mask), i; i##_left && (i = __builtin_ctzll(i##_left), 1); i##_left &= i##_left - 1)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define BIT(i) (1ull << (i))

// Style 0 is the network, and style 1 moves at random. Each game numbers its own styles from `OWN_STYLES`.
enum { NONE = -1, SEATS = 6, MOST_CARDS = 162, LEARNER = 0, RANDOM = 1, OWN_STYLES = 2 };

typedef uint64_t Cards;

static int count_of(Cards cards) { return __builtin_popcountll(cards); }

// SplitMix64.
static uint32_t next_random(uint64_t *state) {
  uint64_t z = *state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return (z ^ z >> 31) >> 32;
}

// This drives the shuffles and the opponents. Two play-outs that are compared start from the same value.
static uint64_t luck;

static int below(int bound) { return (uint64_t)next_random(&luck) * bound >> 32; }
static int with_chance(float chance) { return next_random(&luck) < chance * 0x1p32; }

static void shuffle(int8_t *cards, int count) {
  for (int i = count - 1; i > 0; i--) {
    int j = below(i + 1), card = cards[i];
    cards[i] = cards[j], cards[j] = card;
  }
}

// A card that has been drawn leaves NONE in its place.
typedef struct {
  int8_t cards[MOST_CARDS];
  int length, size;
} Stock;

// This is called with each card drawn, and with NONE at each shuffle, so that a test can deal the same cards.
void (*on_draw)(int card);

static void shuffle_stock(Stock *stock, int length) {
  stock->length = stock->size = length;
  shuffle(stock->cards, length);
  if (on_draw) on_draw(NONE);
}

static void fill_stock(Stock *stock, int length) {
  EACH(card, length) stock->cards[card] = card;
  shuffle_stock(stock, length);
}

// Draws the first card at or after that place. Any place is fair, since the stock is shuffled. Giving each seat its
// own place lets it meet the same cards in two play-outs of a deal, which reduces the variance of their difference.
static int draw(Stock *stock, int place) {
  for (place %= stock->length; stock->cards[place] == NONE;) place = place + 1 < stock->length ? place + 1 : 0;
  int card = stock->cards[place];
  stock->cards[place] = NONE, stock->size--;
  if (on_draw) on_draw(card);
  return card;
}

typedef struct {
  int seats, varied, first;
  int earlier_scores[SEATS];  // These are all 0 in a match's first deal.
} Dealing;

// Returns the seat that is dealt that card of a whole pack.
static int dealt_to(const Dealing *dealing, int place) {
  return (place + (52 % dealing->seats ? dealing->first : 0)) % dealing->seats;
}

// Returns by how much seat 0 scored more than the others' average.
static float lead_of(const int *scores, int seats) {
  int total = 0;
  EACH(seat, seats) total += scores[seat];
  return (seats * scores[0] - total) / (seats - 1.f);
}
