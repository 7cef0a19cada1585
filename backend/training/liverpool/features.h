// Hard's features, in the same order as cardhall/games/liverpool/hard/{memory,progress,features}.py.
enum { TABLE_FACTS = 33, RUN_FACTS = 8, SET_FACTS = 23, OFFER_FACTS = 14 };
enum { CONTRACT_FACTS = 6 + RUN_FACTS + SET_FACTS, MOVE_FACTS = 5 + CONTRACT_FACTS + 20 + OFFER_FACTS };
enum { DISCARDED, PASSED, BOUGHT, DREW_DISCARD, DREW_STOCK };
#define SAY(fact) (*facts++ = (fact))

typedef struct {
  int held, missing, outs, chance, weights[10];
} Outlook;
typedef struct {
  const Table *table;
  int seat, live[CARDS], live_by_height[13], sought[13], open_to[13];
  uint64_t fits, nearly_fits;
  float threat;
  Outlook outlooks[4];  // The last worked out for each suit, since most moves leave three suits alone.
} Memory;

static int builds(const Memory *memory, int seat) { return seat != memory->seat && !memory->table->down[seat]; }

static void recall(Memory *memory, const Table *table, int seat) {
  *memory = (Memory){table, seat, .fits = fitting(&table->melds, 1), .nearly_fits = fitting(&table->melds, 2)};
  EACH(i, table->stock_size) memory->live[table->stock[i]]++;
  EACH(other, table->seats) {
    if (other != seat)
      EACH(card, CARDS) memory->live[card] += table->hands[other].of[card] - table->taken[other].of[card];
    if (other != seat && table->down[other]) memory->threat = MAX(memory->threat, 1.f / table->hands[other].size);
    if (builds(memory, other))
      EACH(height, 13) {
        memory->sought[height] += of_height(&table->taken[other], height);
        memory->open_to[height] += !(table->declined[other] >> height & 1);
      }
  }
  EACH(suit, 4)
    EACH(height, 13) memory->live_by_height[height] += memory->live[13 * suit + height];
  EACH(suit, 4) memory->outlooks[suit].held = NONE;
}

static void table_facts(const Memory *memory, float *facts) {
  const Table *table = memory->table;
  int unseen = 0, fit = 0, to_come = table->stock_size + (table->reshuffled ? 0 : table->pile_size);
  EACH(card, CARDS) unseen += memory->live[card], fit += (memory->fits >> card & 1) * memory->live[card];
  unseen = MAX(1, unseen);
  EACH(round, 7) SAY(table->round == round);
  SAY(table->seats == 3), SAY(MIN(table->discards, 80) / 40.f), SAY(to_come / 60.f), SAY(4.f / (4 + to_come));
  SAY(3.f * fit / unseen), SAY(memory->live[JOKER] / 4.f), SAY(unseen / 80.f);
  SAY((memory->seat - table->turn + table->seats) % table->seats / 2.f);
  EACH(place, 3) {
    int seat = (memory->seat + MIN(place + 1, table->seats - 1)) % table->seats,
        present = place != 1 || table->seats == 4;
    float size = table->hands[seat].size, down = present && table->down[seat], building = present && !down;
    SAY(down), SAY(down / size), SAY(down * (size == 1)), SAY(down * size / 6);
    SAY(building * size / 12), SAY(building * table->taken[seat].size / 4);
  }
}

static void look_at_suit(Memory *memory, int suit, int held, int size) {
  Outlook *outlook = &memory->outlooks[suit];
  if (outlook->held == held) return;
  *outlook = (Outlook){held, size};
  int weights[13], holes = 0, *live = memory->live + 13 * suit;
  EACH(height, 13) weights[height] = held >> height & 1 ? 20 : (int[]){1, 4, 6}[live[height]];
  EACH(low, 14 - size) {
    int weight = 1, absent = ~held & ((1 << size) - 1) << low, missing = __builtin_popcount(absent);
    EACH(i, size) weight *= weights[low + i];
    outlook->chance += outlook->weights[low] = weight;
    if (missing < outlook->missing) outlook->missing = missing, holes = 0;
    if (missing == outlook->missing) holes |= absent;
  }
  EACH(height, 13) outlook->outs += (holes >> height & 1) * live[height];
}

static int closer(const Outlook *one, const Outlook *other) {
  return !other || one->missing < other->missing || (one->missing == other->missing && one->chance > other->chance);
}

static int run_progress(Memory *memory, const Hand *hand, int *counts, uint64_t *used, float *facts) {
  Contract contract = CONTRACTS[memory->table->round];
  int size = contract.run_size, outs = 0, chances = 0, best_set = 0, weight = 0, suit = 0, low = 0, most = 0,
      largest = 0;
  const Outlook *first = 0, *second = 0, *outlooks = memory->outlooks;
  EACH(each, 4) {
    look_at_suit(memory, each, held_in(hand, each), size), chances += outlooks[each].chance;
    if (closer(outlooks + each, first))
      second = first, first = outlooks + each;
    else if (closer(outlooks + each, second))
      second = outlooks + each;
  }
  EACH(height, 13) most = MAX(most, counts[height]);
  EACH(height, 13) largest |= (counts[height] == most) << height;
  EACH(each, 4)
    if (outlooks[each].missing == first->missing) {
      outs += outlooks[each].outs;
      EACH(start, 14 - size) {
        int run = outlooks[each].held & ((1 << size) - 1) << start;
        if (size - __builtin_popcount(run) != first->missing) continue;
        int set = MIN(contract.set_size, MAX(1, most - !(largest & ~run)));
        if (set > best_set || (set == best_set && outlooks[each].weights[start] >= weight))
          best_set = set, weight = outlooks[each].weights[start], suit = each, low = start;
      }
    }
  int held = outlooks[suit].held, high = low + size;
  EACH(i, size) counts[low + i] -= held >> (low + i) & 1;
  while (low && held >> (low - 1) & 1) low--;
  while (held >> high & 1) high++;
  *used |= ((1ull << high) - (1ull << low)) << 13 * suit;
  float sure = size * logf(20);
  SAY(first->missing / 2.f), SAY(first->missing == 0), SAY(first->missing == 1), SAY(outs / 8.f),
      SAY(second->missing / 3.f);
  SAY((sure - logf(weight)) / 3), SAY((sure - logf(chances)) / 3), SAY((sure - logf(second->chance)) / 3);
  return first->missing;
}

static int set_progress(const Memory *memory, const int *counts, uint64_t *used, int *naturals_missing, float *facts) {
  Contract contract = CONTRACTS[memory->table->round];
  int size = contract.set_size, sets = contract.sets, groups[48] = {0}, found = 0, missing = 0, outs[3] = {0};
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
    int count = groups[i] >> 12, live = groups[i] >> 8 & 15, height = groups[i] & 15, open = count < size;
    SAY((size - count) / 2.f), SAY(open * live / 5.f), SAY(open * (live < size - count)),
        SAY(open * memory->sought[height] / 2.f);
    if (count) *used |= 0x8004002001ull << height;
    missing += size - count, *naturals_missing += MAX(0, (size + 1) / 2 - count);
  }
  facts += 4 * (3 - sets);
  for (int i = sets; i < sets + 2; i++) {
    int count = groups[i] >> 12;
    SAY(count / 2.f), SAY(count == weakest), SAY((groups[i] >> 8 & 15) / 5.f),
        SAY(MIN(count, memory->sought[groups[i] & 15]) / 2.f);
  }
  EACH(i, found) {
    int count = groups[i] >> 12, live = groups[i] >> 8 & 15;
    outs[0] += live * (weakest <= count && count < size), outs[1] += live * (count == weakest - 1);
    outs[2] += live * (i >= sets && count > 1);
  }
  SAY(outs[0] / 10.f), SAY(outs[1] / 20.f), SAY(outs[2] / 10.f);
  return missing;
}

static uint64_t contract_facts(Memory *memory, const Hand *hand, float *facts) {
  int counts[13], naturals_missing = 0, missing = -hand->of[JOKER];
  uint64_t used = 0;
  EACH(height, 13) counts[height] = of_height(hand, height);
  if (CONTRACTS[memory->table->round].run_size) missing += run_progress(memory, hand, counts, &used, facts + 6);
  missing += set_progress(memory, counts, &used, &naturals_missing, facts + 6 + RUN_FACTS);
  missing = MAX(missing, naturals_missing);
  SAY(missing / 3.f);
  EACH(each, 4) SAY(missing == each);
  SAY(naturals_missing / 2.f);
  return used;
}

static void hand_facts(Memory *memory, const Hand *hand, float *facts) {
  int down = memory->table->down[memory->seat];
  int left = 0, cost = 0, dearest = 0, second = 0, fit = 0, near = 0, sought = 0, much_sought = 0, open = 0;
  uint64_t used = down ? 0 : contract_facts(memory, hand, facts), held = 0;
  EACH(suit, 4) held |= (uint64_t)held_in(hand, suit) << 13 * suit;
  for (; held; held &= held - 1) {
    int card = __builtin_ctzll(held), height = card % 13, worth = HEIGHT_POINTS[height];
    fit += (memory->fits >> card & 1) * hand->of[card];
    if (!((used | memory->fits) >> card & 1))
      EACH(copy, hand->of[card]) {
        left++, cost += worth, second = MAX(second, MIN(dearest, worth)), dearest = MAX(dearest, worth);
        near += memory->nearly_fits >> card & 1, sought += memory->sought[height] > 0,
            much_sought += memory->sought[height] > 1;
        open += memory->open_to[height] * memory->live_by_height[height];
      }
  }
  facts += CONTRACT_FACTS;
  SAY(down), SAY(hand->of[JOKER] / 2.f), SAY(!down * hand->size / 12.f), SAY(!down * points(hand) / 100.f);
  SAY(!down * memory->threat * points(hand) / 40), SAY(down * cost / 30.f), SAY(down * left / 4.f);
  EACH(most, 4) SAY(left <= most);
  SAY(left / 6.f), SAY(cost / 50.f), SAY(dearest / 10.f), SAY(second / 10.f), SAY(fit / 3.f), SAY(near / 2.f);
  SAY(sought / 2.f), SAY(much_sought / 2.f), SAY(open / 40.f);
}

static void offer_facts(const Memory *memory, int card, float *facts) {
  const Table *table = memory->table;
  int drawer = table->turn == memory->seat ? (table->turn + 1) % table->seats : table->turn;
  int height = card % 13, size = table->hands[drawer].size, reach = CONTRACTS[table->round].run_size;
  float feeds = table->down[drawer] && memory->fits >> card & 1;
  SAY(card == JOKER), SAY(feeds), SAY(feeds / size), SAY(feeds && size == 1);
  if (card == JOKER) return;
  EACH(seat, table->seats)
    if (builds(memory, seat)) {
      const Hand *taken = &table->taken[seat];
      int alike = of_height(taken, height), beside = 0;
      for (int other = MAX(0, height - reach + 1); other < MIN(13, height + reach); other++)
        beside += (other != height) * taken->of[card - height + other];
      float *interest = facts + 4 * (seat != drawer);
      interest[0] += alike > 0, interest[1] += alike / 2.f, interest[2] += beside / 2.f;
      interest[3] += !(table->declined[seat] >> height & 1) * memory->live_by_height[height] / 5.f;
    }
  facts += 8;
  SAY(card_points(card) / 10.f), SAY(memory->live_by_height[height] / 5.f);
}

static void move_facts(Memory *memory, int moment, const Hand *hand, int offered, float *facts) {
  memset(facts, 0, MOVE_FACTS * sizeof(float));
  facts[moment] = 1;
  hand_facts(memory, hand, facts + 5);
  if (offered != NONE) offer_facts(memory, offered, facts + MOVE_FACTS - OFFER_FACTS);
}
