// Hard's features, in the same order as games/cheat/bots/features.py.
typedef struct {
  const Table *table;
  const Notes *notes;
  int seat, others[SEATS], other_count, seen[RANKS];
  float piled[RANKS], traced[SEATS][RANKS], shares[SEATS + 1][KINDS], loose[KINDS];
} Memory;

static void recall(Memory *memory, const Table *table, int seat) {
  const Notes *notes = &table->notes[seat];
  int seats = table->seats;
  float sizes[SEATS + 1] = {0};
  *memory = (Memory){table, notes, seat};
  EACH(rank, RANKS) memory->seen[rank] = table->hands[seat][rank], memory->shares[seats][rank] = 1;
  EACH(i, table->claim_count - !!table->asked) {
    Move claim = table->claims[i];
    float lies = claim.count * lying(&notes->habits[claim.seat], claim.count);
    if (claim.seat == seat)
      EACH(card, claim.count) memory->seen[claim.cards[card]]++;
    else
      memory->piled[claim.rank] += claim.count - lies, sizes[seats] += lies;
  }
  EACH(rank, RANKS) memory->loose[rank] = 4 - memory->seen[rank] - memory->piled[rank];
  EACH(i, seats - 1) {
    int other = memory->others[memory->other_count++] = (seat + 1 + i) % seats;
    float total = 0;
    EACH(rank, RANKS) total += memory->traced[other][rank] = MIN(notes->traced[other][rank], 4 - memory->seen[rank]);
    EACH(rank, RANKS) {
      memory->loose[rank] -= memory->traced[other][rank] *= MIN(1, table->sizes[other] / MAX(total, 1e-6f));
      memory->shares[other][rank] = table->claimed[other] >> rank & 1 ? 0.2f : 1;
    }
    sizes[other] = MAX(0.1f, table->sizes[other] - total);
  }
  EACH(rank, RANKS) memory->loose[rank] = MAX(0.01f, memory->loose[rank]);
  share_cards(memory->shares, sizes, seats + 1, memory->loose, 16);
}

static float held_by(const Memory *memory, int seat, int rank) {
  return memory->traced[seat][rank] + memory->shares[seat][rank];
}

static void habit_features(const Habits *habits, int turns) {
  ADD(2 * lying(habits, 1), 2 * lying(habits, 2), (habits->cards_claimed + 2.f) / (habits->claims + 1) - 2,
      3.f * habits->challenges / (turns + 2), 6.f * habits->wrong_challenges / (turns + 2));
}

static void situation_features(const Memory *memory) {
  const Table *table = memory->table;
  int least = 52, total = 0, seats = table->seats, wait = (memory->seat - table->turn + seats) % seats;
  Habits all = {0};
  EACH(i, memory->other_count) {
    const Habits *habits = &memory->notes->habits[memory->others[i]];
    least = MIN(least, table->sizes[memory->others[i]]), total += table->sizes[memory->others[i]];
    EACH(field, (int)(sizeof all / sizeof(int))) ((int *)&all)[field] += ((const int *)habits)[field];
  }
  ADD(table->ascending, table->turns / 75.f, MIN(table->turns, 12) / 12.f, table->turns > 140, table->pile / 12.f,
      total / (seats - 1.f) / 13);
  one_hot(seats - 3, 4), one_hot(wait, 6);
  AT_LEAST(table->pile, 1, 3, 6, 10, 16);
  AT_LEAST(-least, -9, -6, -4, -3, -2, -1, 0);
  habit_features(&all, table->turns), habit_features(&memory->notes->habits[memory->seat], table->turns);
  EACH(place, 3) {
    int seat = watched(memory->others, memory->other_count, place);
    float ranks = 0;
    if (seat == NONE) {
      zeros(7);
      continue;
    }
    EACH(rank, RANKS) ranks += MIN(1, held_by(memory, seat, rank));
    ADD(table->sizes[seat] / 13.f, ranks / 7);
    AT_LEAST(-table->sizes[seat], -8, -5, -3, -2, -1);
  }
}

// This says where the cards of the claimed rank seem to be. `except` is the claimer.
static void rank_features(const Memory *memory, int rank, int count, int except) {
  float most = 0, most_traced = 0, all = 0, exposure = 0;
  EACH(i, memory->other_count) {
    int seat = memory->others[i];
    if (seat == except) continue;
    float held = held_by(memory, seat, rank);
    most = MAX(most, held), most_traced = MAX(most_traced, memory->traced[seat][rank]), all += held;
    exposure += MIN(1, MAX(0, held + count - 4));
  }
  one_hot(count - 1, 4), one_hot(memory->seen[rank], 5);
  ADD(most / 2, most_traced / 2, all / 2, exposure, MIN(1, MAX(0, most + count - 3)), memory->piled[rank] / 2,
      memory->loose[rank] / 2, memory->seen[rank] >= count, memory->seen[rank] + count > 4,
      memory->seen[rank] + count == 4);
}

static void claim_features(const Memory *memory, Move claim) {
  const Table *table = memory->table;
  int lies = claim.count - true_cards(claim);
  one_hot(lies, 5);
  ADD(lies == claim.count, !!lies * table->pile / 12.f);
  if (lies)
    rank_features(memory, claim.rank, claim.count, NONE);
  else
    zeros(19);
  if (!lies)
    rank_features(memory, claim.rank, claim.count, NONE);
  else
    zeros(19);
}

static void call_features(const Memory *memory, Move claim) {
  const Table *table = memory->table;
  const Habits *habits = &memory->notes->habits[claim.seat];
  int left = table->sizes[claim.seat];
  float new_ranks = 0;
  EACH(rank, RANKS)
    if (!table->hands[memory->seat][rank])
      new_ranks += MIN(1, memory->piled[rank] + memory->seen[rank] + (rank == claim.rank));
  rank_features(memory, claim.rank, claim.count, claim.seat), habit_features(habits, table->turns);
  ADD(1, 2 * lying(habits, claim.count), MIN(1, memory->notes->backing / claim.count), memory->notes->backing / 2,
      memory->loose[claim.rank] * MIN(left + claim.count, 13) / 26, left / 13.f, table->pile / 12.f, new_ranks / 4,
      table->claim_count == 1);
  AT_LEAST(-left, -8, -5, -3, -2, -1, 0);
}

// This describes the hand from the point of view of the claimed rank, and how well the others could follow that rank.
static void hand_features(const Memory *memory, const int8_t *hand, int rank) {
  const Table *table = memory->table;
  int size = 0, groups[5] = {0}, lonely = 0,
      due = rank + (memory->seat - table->turn + table->seats - 1) % table->seats + 1;
  EACH(each, RANKS) size += hand[each], groups[hand[each]]++, lonely += hand[each] && !hand[around(each - 1)];
  AT_LEAST(size, 1, 2, 3, 4, 5, 7, 10);
  AT_LEAST(RANKS - groups[0], 2, 3, 4, 5, 7);
  ADD(size / 13.f, (RANKS - groups[0]) / 7.f, lonely / 3.f, groups[1] / 4.f, groups[2] / 3.f, groups[3] / 2.f,
      groups[4] / 2.f);
  EACH(steps, 7) {
    int up = hand[around(rank + steps)], down = steps ? hand[around(rank - steps)] : 0;
    table->ascending ? zeros(2) : (add((up + down) / 3.f), add(!!up + !!down));
  }
  EACH(turn, RANKS) {
    int count = table->ascending ? hand[(due + turn * table->seats) % RANKS] : 0;
    ADD(count / 2.f, count > 0);
  }
  EACH(step, 2) {
    int seat = (table->turn + 1 + step) % table->seats;
    float near = 0;
    if (seat != memory->seat && table->ascending) near = held_by(memory, seat, around(rank + 1 + step));
    EACH(i, seat != memory->seat && !table->ascending ? 3 : 0) near += held_by(memory, seat, around(rank - 1 + i));
    ADD(near / 3, near / MAX(near, MAX(1, table->sizes[seat])));
  }
}

static void move_features(Memory *memory, Move move) {
  int8_t hand[RANKS];
  Move claim = move.kind == CLAIM ? move : last_claim(memory->table);
  memcpy(hand, memory->table->hands[memory->seat], sizeof hand);
  EACH(i, move.count) hand[move.cards[i]]--;
  move.kind == CLAIM ? claim_features(memory, claim) : zeros(45);
  move.kind == CALL ? call_features(memory, claim) : zeros(39);
  // A pass leaves the claim to the others, so their chance of catching it matters.
  move.kind == PASS ? rank_features(memory, claim.rank, claim.count, claim.seat) : zeros(19);
  hand_features(memory, hand, claim.rank);
}
