// Hard's features, in the same order as games/president/bots/features.py.
typedef struct {
  const Table *table;
  int seat, others[SEATS], other_count, outstanding[HEIGHTS];
  float held[SEATS][KINDS], beaters[SEATS][5][HEIGHTS], threats[5][HEIGHTS];
} Memory;

static float weight_of(const Table *table, int seat, int other, int height) {
  float weight = table->skipped[other][1] >> height & 1 ? 0.2f : 1, nearness = 1.f / (1 << (TWOS - height));
  if (table->skipped[other][2] >> height & 1) weight *= 0.7f;
  EACH(i, table->exchanges) {
    Exchange exchange = table->exchange[i];
    if (exchange.receiver == other) weight *= 1 + nearness;
    if (exchange.giver != other) continue;
    if (exchange.receiver != seat)
      weight *= 1 - 0.97f * nearness;
    else if (height > __builtin_ctzll(exchange.tribute) / 4)
      weight *= 0.001f;
  }
  return weight;
}

static void count_beaters(Memory *memory, int other, Cards known, const float *copies) {
  int size = count_of(memory->table->hands[other]);
  for (int height = TWOS; height >= 0; height--) {
    int sure = count_of(group_of(known, height));
    float tails[5], share = memory->held[other][height] / MAX(1, copies[height]);
    EACH(least, 5) tails[least] = least <= sure;
    EACH(copy, copies[height])
      for (int least = 4; least; least--) tails[least] += share * (tails[least - 1] - tails[least]);
    memory->held[other][height] += sure;
    for (int least = 1; height && least <= MIN(4, size); least++) {
      float discount = least > 1 && memory->table->skipped[other][least] >> height & 1 ? 0.25f : 1;
      float *beaters = memory->beaters[other][least];
      memory->threats[least][height - 1] += beaters[height - 1] = beaters[height] + discount * tails[least];
    }
  }
}

static void recall(Memory *memory, const Table *table, int seat) {
  Cards known[SEATS] = {0}, outstanding = ~(table->played | table->hands[seat]), unseen = outstanding;
  float sizes[SEATS] = {0}, copies[KINDS] = {0};
  *memory = (Memory){table, seat};
  EACH(i, table->exchanges) {
    Exchange exchange = table->exchange[i];
    if (exchange.giver == seat) known[exchange.receiver] = exchange.tribute & unseen, unseen &= ~exchange.tribute;
    if (exchange.receiver == seat) known[exchange.giver] = exchange.gift & unseen, unseen &= ~exchange.gift;
  }
  EACH(height, HEIGHTS)
    copies[height] = count_of(group_of(unseen, height)),
    memory->outstanding[height] = count_of(group_of(outstanding, height));
  for (int other = (seat + 1) % table->seats; other != seat; other = (other + 1) % table->seats) {
    if (!table->hands[other]) continue;
    memory->others[memory->other_count++] = other, sizes[other] = count_of(table->hands[other] & ~known[other]);
    EACH(height, HEIGHTS) memory->held[other][height] = weight_of(table, seat, other, height);
  }
  share_cards(memory->held, sizes, table->seats, copies, 16);
  EACH(i, memory->other_count) count_beaters(memory, memory->others[i], known[memory->others[i]], copies);
}

static void opponent_features(const Memory *memory, int seat) {
  if (seat == NONE) return zeros(12 + HEIGHTS);
  const Table *table = memory->table;
  int size = count_of(table->hands[seat]);
  ADD(size / 8.f, table->passed >> seat & 1, table->top_size && seat == table->top_seat);
  AT_LEAST(size, 1, 2, 3, 4, 5, 6, 8, 10, 12);
  EACH(height, HEIGHTS) add(memory->held[seat][height] / 2);
}

static void situation_features(const Memory *memory) {
  const Table *table = memory->table;
  int least = 52, most = 0;
  EACH(i, memory->other_count) {
    int size = count_of(table->hands[memory->others[i]]);
    least = MIN(least, size), most = MAX(most, size);
  }
  ADD(owed(table) > 0, table->pass_is_final, table->top_size && !table->hands[table->top_seat], least / 6.f, least == 1,
      most / 8.f);
  one_hot(table->seats - 3, 4), one_hot(memory->other_count - 1, 5), one_hot(table->top_size, 5);
  EACH(place, 3) opponent_features(memory, watched(memory->others, memory->other_count, place));
  EACH(height, HEIGHTS) add(memory->outstanding[height] / 3.f);
}

// Returns the chance that a play is topped, given the expected number of groups that could do so.
static float risk_of(float beaters) { return beaters / (beaters + 0.7f); }

// This describes the cards that would then be on top, whether they are the seat's own or it passes on them.
static void top_features(const Memory *memory, int size, int height) {
  if (!size) return zeros(HEIGHTS + 4 + 3 + 6);
  float threat = memory->threats[size][height];
  one_hot(height, HEIGHTS), one_hot(size - 1, 4);
  ADD(!threat, risk_of(threat), MIN(threat, 12) / 6);
  EACH(place, 3) {
    int seat = watched(memory->others, memory->other_count, place);
    float risk = seat == NONE ? 0 : risk_of(memory->beaters[seat][size][height]);
    ADD(risk, seat != NONE && count_of(memory->table->hands[seat]) == size ? risk : 0);
  }
}

static void hand_features(const Memory *memory, Cards hand) {
  float risks[HEIGHTS + 4] = {0}, sum = 0, winners = 0, single_winners = 0, single_threats = 0;
  int groups = 0, sure = 0, sizes[5] = {0};
  EACH(height, HEIGHTS) {
    int count = count_of(group_of(hand, height)), i = groups;
    one_hot(count - 1, 4);
    if (!count) continue;
    float threat = memory->threats[count][height], risk = risk_of(threat);
    for (; i && risks[i - 1] < risk; i--) risks[i] = risks[i - 1];
    risks[i] = risk, groups++, sure += !threat, sizes[count]++, sum += MIN(threat, 12), winners += 1 - risk;
    single_winners += count * (1 - risk_of(memory->threats[1][height])),
        single_threats += (count == 1) * MIN(threat, 12);
  }
  AT_LEAST(groups, 1, 2, 3, 4, 5, 6, 8);
  AT_LEAST(groups - sure, 1, 2, 3, 4);
  ADD(count_of(hand) / 8.f, groups / 4.f, sure / 2.f, sum / 16, winners / 2, single_winners / 2, single_threats / 12,
      sizes[1] / 3.f, sizes[2] / 2.f, sizes[3] + sizes[4]);
  EACH(i, 4) add(risks[i]);
  EACH(i, 3) add(i < groups ? 1 - risks[groups - 1 - i] : 0);
}

static void move_features(Memory *memory, Move move) {
  const Table *table = memory->table;
  Cards rest = table->hands[memory->seat] ^ move;
  int height = move ? height_of(move) : table->top_height, lower = 0;
  EACH(each, move ? height : 0) lower += group_of(rest, each) != 0;
  ADD(!move, move && group_of(rest, height), MIN(lower, 4) / 2.f, owed(table) ? height / 6.f : 0,
      owed(table) ? __builtin_ctzll(move) / 4 / 6.f : 0, owed(table) && count_of(group_of(move, height)) == 2);
  top_features(memory, move && !owed(table) ? count_of(move) : 0, height);
  top_features(memory, move ? 0 : table->top_size, height), hand_features(memory, rest);
}
