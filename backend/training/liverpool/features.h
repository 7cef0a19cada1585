// Hard's features, in the same order as memory.py, hard/progress.py and hard/features.py in games/liverpool/bots.
enum { RUN_FEATURES = 8, SET_FEATURES = 23, OFFER_FEATURES = 14 };
enum { CONTRACT_FEATURES = 7 + RUN_FEATURES + SET_FEATURES };
enum { MOVE_FEATURES = 8 + CONTRACT_FEATURES + 20 + OFFER_FEATURES };
#define PUT(feature) (*features++ = (feature))

typedef struct {
  int held, missing, outs, chance, weights[11];
} SuitStats;
typedef struct {
  const Table *table;
  int seat, live[CARDS], live_by_height[13], sought[13], open_to[13], odds[4][14];
  uint64_t fits, nearly_fits;
  float threat, pressure, scale;
  Suit suits[4];
  SuitStats by_suit[4];  // This caches each suit, since most moves leave three suits unchanged.
} Memory;

static int builds(const Memory *memory, int seat) { return seat != memory->seat && !memory->table->down[seat]; }

static void recall(Memory *memory, const Table *table, int seat) {
  *memory = (Memory){table, seat, .fits = fitting(&table->melds, 1), .nearly_fits = fitting(&table->melds, 2)};
  EACH(card, CARDS) memory->live[card] = table->stocked.of[card];
  EACH(other, table->seats) {
    if (other != seat)
      EACH(card, CARDS) memory->live[card] += table->hands[other].of[card] - table->taken[other].of[card];
    float threat = other != seat && table->down[other] ? 1.f / table->hands[other].size : 0;
    memory->threat = MAX(memory->threat, threat), memory->pressure += threat;
    if (builds(memory, other))
      EACH(height, 13) {
        if (contract.sets) memory->sought[height] += of_height(&table->taken[other], height);
        memory->open_to[height] += !(table->declined[other] >> height & 1);
      }
  }
  EACH(suit, 4)
    EACH(height, 13) memory->live_by_height[height] += memory->live[13 * suit + height];
  static const int ODDS[2][4] = {{1, 4, 6}, {1, 3, 5, 6}};
  memory->scale = table->seats > 4 ? 2 / 3.f : 1;
  EACH(suit, contract.runs ? 4 : 0)
    EACH(place, 14) memory->odds[suit][place] = ODDS[table->seats > 4][memory->live[13 * suit + place % 13]];
  EACH(suit, 4) memory->by_suit[suit].held = NONE;
}

static void situation_features(const Memory *memory) {
  const Table *table = memory->table;
  int unseen = 0, fit = 0, to_come = table->stock.size + (table->reshuffled ? 0 : table->pile_size);
  EACH(card, CARDS) unseen += memory->live[card], fit += (memory->fits >> card & 1) * memory->live[card];
  unseen = MAX(1, unseen);
  EACH(round, 7) add(table->round == round);
  float scale = memory->scale;
  int seats = table->seats, buys_left = rules.buy_limit - table->buys[memory->seat];
  add(seats <= 3), add(seats >= 5), add(rules.after_draw), add(rules.adds_later), add(rules.swaps);
  add(buys_left < 0 ? 0 : 1.f / (1 + buys_left)), add(memory->pressure);
  add(MIN(scale * table->discards, 80) / 40), add(scale * to_come / 60), add(4.f / (4 + to_come));
  add(3.f * fit / unseen), add(scale * memory->live[JOKER] / 4), add(scale * unseen / 80);
  add(MIN(3, (memory->seat - table->turn + seats) % seats) / 2.f);
  int across = NONE, nearest = 9999;
  for (int step = 2; step < seats - 1; step++) {
    int seat = (memory->seat + step) % seats, distance = table->hands[seat].size + 1000 * !table->down[seat];
    if (distance < nearest) across = seat, nearest = distance;
  }
  EACH(place, 3) {
    int seat = (int[]){(memory->seat + 1) % seats, across, (memory->seat + seats - 1) % seats}[place];
    int present = seat != NONE;
    seat = MAX(0, seat);
    float size = table->hands[seat].size, down = present && table->down[seat], building = present && !down;
    add(down), add(down / size), add(down * (size == 1)), add(down * size / 6);
    add(building * size / 12), add(building * table->taken[seat].size / 4), add(building * table->shed[seat] / 10);
  }
}

static void update_suit_stats(Memory *memory, int suit, int held, int size) {
  SuitStats *stats = &memory->by_suit[suit];
  if (stats->held == held) return;
  *stats = (SuitStats){held, size};
  int weights[14], holes = 0, *live = memory->live + 13 * suit;
  EACH(place, 14) weights[place] = held >> place & 1 ? HELD : memory->odds[suit][place];
  EACH(low, stretches()) {
    int weight = 1, absent = ~held & ((1 << size) - 1) << low, missing = __builtin_popcount(absent);
    EACH(i, size) weight *= weights[low + i];
    stats->chance += stats->weights[low] = weight;
    if (missing < stats->missing) stats->missing = missing, holes = 0;
    if (missing == stats->missing) holes |= absent;
  }
  EACH(place, 14) stats->outs += (holes >> place & 1) * live[place % 13];
}

static int closer(const SuitStats *one, const SuitStats *other) {
  return !other || one->missing < other->missing || (one->missing == other->missing && one->chance > other->chance);
}

typedef struct {
  int missing, outs;
  float doubt;
} Settled;

// Takes all runs but the weakest out of the hand and the counts.
static Settled settle_runs(Memory *memory, Hand *hand, int *counts, uint64_t *used) {
  Piece pieces[3];
  Settled settled = {0};
  int weakest = 0;
  share_out(hand, memory->suits, memory->odds, pieces);
  EACH(i, contract.runs) {
    int more = __builtin_popcount(pieces[i].places) - __builtin_popcount(pieces[weakest].places);
    if (more < 0 || (!more && pieces[i].chance < pieces[weakest].chance)) weakest = i;
  }
  EACH(i, contract.runs) {
    if (i == weakest) continue;
    int places = pieces[i].places, holes = 0;
    EACH(low, stretches()) holes |= places & ~stretch(low) ? 0 : stretch(low) & ~places;
    EACH(place, 14) {
      counts[place % 13] -= places >> place & 1;
      settled.outs += (holes >> place & 1) * memory->live[13 * pieces[i].suit + place % 13];
    }
    take_piece(hand, pieces[i]), *used |= (uint64_t)folded(places) << 13 * pieces[i].suit;
    settled.missing += contract.run_size - __builtin_popcount(places);
    settled.doubt += contract.run_size * logf(HELD) - logf(pieces[i].chance);
  }
  return settled;
}

static int run_progress(Memory *memory, Hand rest, int *counts, uint64_t *used, float *features) {
  Settled settled = contract.runs > 1 ? settle_runs(memory, &rest, counts, used) : (Settled){0};
  int size = contract.run_size, outs = settled.outs, best_set = 0, weight = 0, suit = 0, low = 0, most = 0, largest = 0;
  float chances = 0;
  const SuitStats *first = 0, *second = 0, *by_suit = memory->by_suit;
  EACH(each, 4) {
    update_suit_stats(memory, each, held_in(&rest, each), size), chances += by_suit[each].chance;
    if (closer(by_suit + each, first))
      second = first, first = by_suit + each;
    else if (closer(by_suit + each, second))
      second = by_suit + each;
  }
  EACH(height, 13) most = MAX(most, counts[height]);
  EACH(height, 13) largest |= (counts[height] == most) << height;
  EACH(each, 4)
    if (by_suit[each].missing == first->missing) {
      outs += by_suit[each].outs;
      EACH(start, stretches()) {
        int run = by_suit[each].held & ((1 << size) - 1) << start;
        if (size - __builtin_popcount(run) != first->missing) continue;
        int set = MIN(contract.set_size, MAX(1, most - !(largest & ~folded(run))));
        if (set > best_set || (set == best_set && by_suit[each].weights[start] >= weight))
          best_set = set, weight = by_suit[each].weights[start], suit = each, low = start;
      }
    }
  int held = by_suit[suit].held, high = low + size;
  EACH(i, size) counts[(low + i) % 13] -= held >> (low + i) & 1;
  while (low && held >> (low - 1) & 1) low--;
  while (held >> high & 1) high++;
  *used |= (uint64_t)folded((1 << high) - (1 << low)) << 13 * suit;
  float sure = size * logf(HELD) + settled.doubt;
  int missing = first->missing + settled.missing;
  PUT(missing / 2.f), PUT(missing == 0), PUT(missing == 1), PUT(memory->scale * outs / 8);
  PUT((second->missing + settled.missing) / 3.f);
  PUT((sure - logf(weight)) / 3), PUT((sure - logf(chances)) / 3), PUT((sure - logf(second->chance)) / 3);
  return missing;
}

static int set_progress(const Memory *memory, const int *counts, uint64_t *used, int *naturals_missing,
                        float *features) {
  int size = contract.set_size, sets = contract.sets, groups[64] = {0}, found = 0, missing = 0, outs[3] = {0};
  // A group is its count, outs, points and height, four bits each, so that it sorts as a number.
  EACH(height, 13)
    for (int left = counts[height]; left > 0; left -= size) {
      int group = MIN(size, left) << 12 | memory->live_by_height[height] << 8 | HEIGHT_POINTS[height] << 4 | height,
          i = found++;
      for (; i && groups[i - 1] < group; i--) groups[i] = groups[i - 1];
      groups[i] = group;
    }
  int weakest = groups[sets - 1] >> 12;
  for (int i = sets - 1; i >= 0; i--) {
    int count = groups[i] >> 12, height = groups[i] & 15, open = count < size;
    float live = memory->scale * (groups[i] >> 8 & 15);
    PUT((size - count) / 2.f), PUT(open * live / 5.f), PUT(open * (live < size - count)),
        PUT(open * memory->sought[height] / 2.f);
    if (count) *used |= 0x8004002001ull << height;
    missing += size - count, *naturals_missing += MAX(0, (size + 1) / 2 - count);
  }
  features += 4 * (3 - sets);
  for (int i = sets; i < sets + 2; i++) {
    int count = groups[i] >> 12;
    PUT(count / 2.f), PUT(count == weakest), PUT(memory->scale * (groups[i] >> 8 & 15) / 5),
        PUT(MIN(count, memory->sought[groups[i] & 15]) / 2.f);
  }
  EACH(i, found) {
    int count = groups[i] >> 12, live = groups[i] >> 8 & 15;
    outs[0] += live * (weakest <= count && count < size), outs[1] += live * (count == weakest - 1);
    outs[2] += live * (i >= sets && count > 1);
  }
  PUT(memory->scale * outs[0] / 10), PUT(memory->scale * outs[1] / 20), PUT(memory->scale * outs[2] / 10);
  return missing;
}

static uint64_t contract_features(Memory *memory, const Hand *hand, float *features) {
  int counts[13], naturals_missing = 0, missing = -hand->of[JOKER];
  uint64_t used = 0;
  EACH(height, 13) counts[height] = of_height(hand, height);
  if (contract.runs) missing += run_progress(memory, *hand, counts, &used, features + 7);
  if (contract.sets) missing += set_progress(memory, counts, &used, &naturals_missing, features + 7 + RUN_FEATURES);
  missing = MAX(missing, naturals_missing);
  PUT(missing / 3.f);
  EACH(each, 4) PUT(missing == each);
  PUT(naturals_missing / 2.f), PUT(MIN(missing, 3) * memory->threat / 2);
  return used;
}

static float meld_potential(const Memory *memory, int height) {
  float share = MIN(1, 3.f / (memory->table->seats - 1));
  return share * memory->scale * memory->open_to[height] * memory->live_by_height[height];
}

static void hand_features(Memory *memory, const Hand *hand, float *features) {
  int down = memory->table->down[memory->seat];
  int left = 0, cost = 0, dearest = 0, second = 0, fit = 0, near = 0, sought = 0, much_sought = 0;
  float potential = 0;
  uint64_t used = down ? 0 : contract_features(memory, hand, features), held = 0;
  EACH(suit, 4) held |= (uint64_t)folded(held_in(hand, suit)) << 13 * suit;
  for (; held; held &= held - 1) {
    int card = __builtin_ctzll(held), height = card % 13, worth = HEIGHT_POINTS[height];
    fit += (memory->fits >> card & 1) * hand->of[card];
    if (!((used | memory->fits) >> card & 1))
      EACH(copy, hand->of[card]) {
        left++, cost += worth, second = MAX(second, MIN(dearest, worth)), dearest = MAX(dearest, worth);
        near += memory->nearly_fits >> card & 1, sought += memory->sought[height] > 0,
            much_sought += memory->sought[height] > 1;
        potential += meld_potential(memory, height);
      }
  }
  features += CONTRACT_FEATURES;
  PUT(down), PUT(hand->of[JOKER] / 2.f), PUT(!down * hand->size / 12.f), PUT(!down * points(hand) / 100.f);
  PUT(!down * memory->threat * points(hand) / 40), PUT(down * cost / 30.f), PUT(down * left / 4.f);
  EACH(most, 4) PUT(left <= most);
  PUT(left / 6.f), PUT(cost / 50.f), PUT(dearest / 10.f), PUT(second / 10.f), PUT(fit / 3.f), PUT(near / 2.f);
  PUT(sought / 2.f), PUT(much_sought / 2.f), PUT(potential / 40);
}

static void offer_features(const Memory *memory, int card, float *features) {
  const Table *table = memory->table;
  int drawer = table->turn == memory->seat ? (table->turn + 1) % table->seats : table->turn;
  int height = card % 13, size = table->hands[drawer].size, reach = contract.run_size;
  float feeds = table->down[drawer] && memory->fits >> card & 1;
  PUT(card == JOKER), PUT(feeds), PUT(feeds / size), PUT(feeds && size == 1);
  if (card == JOKER) return;
  for (int step = 1, buyers = 0; step < table->seats; step++) {
    int seat = (memory->seat + step) % table->seats;
    if (builds(memory, seat) && (seat == drawer || buyers++ < 2)) {
      const Hand *taken = &table->taken[seat];
      int alike = of_height(taken, height), beside = 0;
      for (int other = MAX(0, height - reach + 1); other < MIN(13, height + reach); other++)
        beside += (other != height) * taken->of[card - height + other];
      float *interest = features + 4 * (seat != drawer);
      interest[0] += alike > 0, interest[1] += alike / 2.f, interest[2] += beside / 2.f;
      interest[3] += !(table->declined[seat] >> height & 1) * memory->scale * memory->live_by_height[height] / 5;
    }
  }
  features += 8;
  PUT(card_points(card) / 10.f), PUT(memory->scale * memory->live_by_height[height] / 5);
}

static void card_features(const Memory *memory, const Hand *hand, int card) {
  if (card == JOKER) return zeros(13);
  int height = card % 13, near[2] = {0};
  EACH(other, contract.runs ? 13 : 0)
    if (other != height && abs(other - height) < 3)
      near[abs(other - height) - 1] += hand->of[card - height + other] > 0;
  one_hot(MIN(4, of_height(hand, height)), 5);
  ADD(HEIGHT_POINTS[height] / 10.f, memory->scale * memory->live_by_height[height] / 5, memory->sought[height] / 2.f,
      meld_potential(memory, height) / 10, memory->fits >> card & 1, contract.runs ? hand->of[card] / 2.f : 0, near[0],
      near[1]);
}

static void group_features(const Memory *memory, const Hand *hand) {
  float sums[4][5] = {0};
  EACH(height, 13) {
    int count = of_height(hand, height);
    if (!count || (memory->fits & 0x8004002001ull << height) == 0x8004002001ull << height) continue;
    float *sum = sums[MIN(count, 4) - 1];
    sum[0] += 1 / 3.f, sum[1] += memory->scale * memory->live_by_height[height] / 12,
        sum[2] += HEIGHT_POINTS[height] / 25.f;
    sum[3] += memory->sought[height] / 2.f, sum[4] += meld_potential(memory, height) / 25;
  }
  EACH(i, 4)
    EACH(j, 5) add(sums[i][j]);
}

static void move_features(Memory *memory, Move move) {
  float features[MOVE_FEATURES] = {0};
  int takes = move.moment == BOUGHT || move.moment == DREW_DISCARD, buys = move.moment == BOUGHT;
  Hand hand = memory->table->hands[memory->seat];
  if (takes || move.moment == DISCARDED) put(&hand, move.card, takes ? 1 : -1);
  features[move.moment] = 1, features[5] = buys * memory->threat, features[6] = buys * memory->pressure;
  features[7] = !hand.size;
  hand_features(memory, &hand, features + 8);
  if (move.moment <= PASSED) offer_features(memory, move.card, features + MOVE_FEATURES - OFFER_FEATURES);
  EACH(i, MOVE_FEATURES) add(features[i]);
  card_features(memory, &hand, takes ? move.card : JOKER);
  card_features(memory, &hand, move.moment == DISCARDED ? move.card : JOKER), group_features(memory, &hand);
}
