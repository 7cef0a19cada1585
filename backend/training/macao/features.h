// Hard's features, in the same order as games/macao/bots/features.py.
typedef struct {
  int seat, size;
  float no_suit[4], no_rank[RANKS];  // These are the chances that it holds none. A suit's sevens do not count.
} Opponent;
typedef struct {
  const Table *table;
  int seat, least;
  Cards unseen;
  Opponent opponents[3];
} Memory;

static void recall(Memory *memory, const Table *table, int seat) {
  int seats = table->seats, others[SEATS];
  float chances[SEATS + 1][KINDS] = {0}, sizes[SEATS + 1] = {0}, copies[KINDS] = {0};
  *memory = (Memory){table, seat, DECK, ALL & ~table->pile & ~table->hands[seat]};
  EACH(card, DECK) copies[card] = memory->unseen >> card & 1, chances[seats][card] = 1;
  EACH(i, seats - 1) {
    int other = others[i] = (seat + 1 + i) % seats, size = sizes[other] = count_of(table->hands[other]);
    memory->least = MIN(memory->least, size);
    EACH(card, DECK) chances[other][card] = plausibility(size, table->drawn[other] - table->lacked[other][card]);
    EACH_BIT(card, of_suit(table->named[other])) chances[other][card] *= 3;
  }
  sizes[seats] = table->stock.size, share_cards(chances, sizes, seats + 1, copies, KINDS);
  EACH(place, 3) {
    Opponent *opponent = &memory->opponents[place];
    if ((opponent->seat = watched(others, seats - 1, place)) == NONE) continue;
    const float *chance = chances[opponent->seat];
    opponent->size = sizes[opponent->seat], opponent->no_rank[JOKERS] = (1 - chance[JOKER]) * (1 - chance[JOKER + 1]);
    EACH(rank, 13) opponent->no_rank[rank] = 1;
    EACH(suit, 4) {
      float none = 1;
      EACH(rank, 13)
        opponent->no_rank[rank] *= 1 - chance[13 * suit + rank], none *= 1 - (rank != SEVEN) * chance[13 * suit + rank];
      opponent->no_suit[suit] = none;
    }
  }
}

static void situation_features(const Memory *memory) {
  const Table *table = memory->table;
  float unseen = MAX(1, count_of(memory->unseen));
  ADD(table->several, table->penalty / 5.f, table->penalty > 0, table->skips, memory->least == 1, memory->least == 2,
      unseen / 30, MIN(table->turns, 20) / 20.f, MAX(0, table->turns - 20) / 30.f);
  one_hot(table->seats - 2, 5);
  EACH(i, 6) add(8 * count_of(memory->unseen & of_rank((int[]){TWO, THREE, FOUR, SEVEN, ACE, JOKERS}[i])) / unseen);
  EACH(place, 3) {
    const Opponent *opponent = &memory->opponents[place];
    const float *none = opponent->no_rank;
    if (opponent->seat == NONE) {
      zeros(13);
      continue;
    }
    AT_LEAST(opponent->size, 1, 2, 3, 4, 5, 7, 10);
    ADD(MIN(opponent->size, 20) / 5.f, table->waits[opponent->seat] > 0, 1 - none[TWO] * none[THREE] * none[JOKERS],
        1 - none[FOUR], 1 - none[ACE], 1 - none[SEVEN] * none[JOKERS]);
  }
}

static void top_features(const Memory *memory, Cards hand, int rank, int suit) {
  Cards suited = of_suit(suit) & ~WILD;
  float unseen = MAX(1, count_of(memory->unseen));
  AT_LEAST(count_of(hand & suited), 1, 2, 3);
  ADD(suit == NONE, (hand & suited & DEFENCES) != 0, (hand & suited & OF_RANK(ACE)) != 0, (hand & of_rank(rank)) != 0,
      4 * count_of(memory->unseen & suited) / unseen, count_of(memory->unseen & of_rank(rank)) / 3.f,
      4 * count_of(memory->unseen & suited & DEFENCES) / unseen, count_of(memory->unseen & suited & OF_RANK(ACE)));
  EACH(place, 3) {
    const Opponent *opponent = &memory->opponents[place];
    int is_there = opponent->seat != NONE;
    float no_suit = suit == NONE ? 0 : opponent->no_suit[suit], no_card = no_suit * opponent->no_rank[rank];
    ADD(is_there * no_suit, is_there * no_card, is_there * no_card * (opponent->size == 1));
  }
}

static void hand_features(const Memory *memory, Cards hand, int suit) {
  Cards tame = hand & ~WILD, reach = 0, grouped = 0;
  int size = count_of(hand), turns = count_of(hand & OF_RANK(SEVEN)), lengths[4], suits = 0, groups = 0;
  EACH(rank, RANKS) {
    int count = rank == SEVEN ? 0 : count_of(hand & of_rank(rank));
    turns += count > 0, groups += count > 1, reach |= count ? of_rank(rank) : 0,
        grouped |= count > 1 ? hand & of_rank(rank) : 0;
  }
  EACH(each, 4) {
    int length = count_of(tame & of_suit(each)), i = each;
    suits += length > 0, reach |= length ? of_suit(each) : 0;
    for (; i && lengths[i - 1] < length; i--) lengths[i] = lengths[i - 1];
    lengths[i] = length;
  }
  if (!memory->table->several) turns = size;
  AT_LEAST(size, 1, 2, 3, 4, 5, 7, 10);
  AT_LEAST(turns, 2, 3, 4, 5, 6);
  AT_LEAST(suits, 1, 2, 3, 4);
  EACH(i, 6) {
    int count = count_of(hand & of_rank((int[]){TWO, THREE, FOUR, SEVEN, ACE, JOKERS}[i]));
    AT_LEAST(count, 1, 2, 3);
  }
  AT_LEAST(count_of(hand & DEFENCES), 1, 2, 3);
  EACH(i, 4) add(lengths[i] / 3.f);
  ADD(MIN(size, 20) / 5.f, MIN(turns, 12) / 4.f, groups / 2.f, (grouped & of_suit(suit)) != 0,
      count_of(hand & ~(DEFENCES | WILD | OF_RANK(ACE))) / 3.f,
      (float)count_of(memory->unseen & reach & ~WILD) / MAX(1, count_of(memory->unseen & ~WILD)));
}

static void move_features(Memory *memory, Move move) {
  const Table *table = memory->table;
  Cards rest = table->hands[memory->seat] ^ move.cards;
  int count = count_of(move.cards), rank = rank_of(count ? move.last : table->top),
      suit = count ? move.suit : table->suit;
  int penalty = count && penalty_of(rank) ? table->penalty + count * penalty_of(rank) : 0;
  int skips = count && rank == ACE ? table->skips + count : 0;
  int forgets = count && count_of(rest) == 1 && !table->called && !move.calls;
  int draws = count ? 5 * forgets : table->skips ? 0 : MAX(1, table->penalty);
  ADD(!count, forgets, draws / 3.f, draws == 1, count / 2.f, penalty > 0, penalty / 5.f, skips > 0, skips > 1,
      count && rank == SEVEN, count ? 0 : table->skips);
  top_features(memory, rest, rank, suit), hand_features(memory, rest, suit);
}
