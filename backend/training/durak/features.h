// Hard's features, in the same order as games/durak/bots/features.py.
typedef struct {
  const Table *table;
  int seat, target, others[SEATS], other_count;
  float chances[SEATS + 1][KINDS];  // These are by seat, and then for the stock.
  float held[DECK], above[2][4][10], unanswered[DECK], no_trump;
} Memory;

static void recall(Memory *memory, const Table *table, int seat) {
  int seats = table->seats;
  float sizes[SEATS + 1] = {0}, copies[KINDS] = {0};
  *memory = (Memory){table, seat, seat == table->defender ? next_in(table, seat) : table->defender};
  for (int other = next_in(table, seat); other != seat; other = next_in(table, other))
    memory->others[memory->other_count++] = other;
  EACH(card, DECK) copies[card] = !((table->shown | table->hands[seat]) >> card & 1), memory->chances[seats][card] = 1;
  EACH(i, memory->other_count) {
    int other = memory->others[i], hidden = sizes[other] = count_of(table->hands[other] & ~table->known[other]);
    EACH(card, DECK)
      memory->chances[other][card] = plausibility(hidden, table->drawn[other] - table->lacked[other][card]);
  }
  sizes[seats] = table->stock.size, share_cards(memory->chances, sizes, seats + 1, copies, 48);
  EACH(i, memory->other_count) {
    float *chances = memory->chances[memory->others[i]];
    EACH_BIT(card, table->known[memory->others[i]]) chances[card] = 1;
    EACH(card, DECK) memory->held[card] += chances[card];
  }
  if (table->trump_in_stock) memory->chances[seats][table->trump] = 1;
  EACH(suit, 4) {
    float none = 1;
    for (int height = 8, card = 9 * suit + 8; height >= 0; height--, card--) {
      memory->unanswered[card] = none, none *= 1 - memory->chances[memory->target][card];
      memory->above[0][suit][height] = memory->above[0][suit][height + 1] + memory->held[card];
      memory->above[1][suit][height] = memory->above[1][suit][height + 1] + memory->chances[seats][card];
    }
    memory->no_trump = none;
  }
}

static float plain_at(const float *chances, int height) {
  return chances[height] + chances[9 + height] + chances[18 + height];
}

static void plane(const float *chances) {
  EACH(height, 9) add(plain_at(chances, height));
  EACH(height, 9) add(chances[TRUMPS + height]);
}

static void opponent_features(const Memory *memory, int seat) {
  if (seat == NONE) return zeros(15);
  const Table *table = memory->table;
  int size = count_of(table->hands[seat]);
  float trumps = 0, worth = 0;
  EACH(card, DECK) worth += memory->chances[seat][card] * cost(card);
  EACH(height, 9) trumps += memory->chances[seat][TRUMPS + height];
  ADD(seat == table->defender, seat == table->attacker, table->passed >> seat & 1, size / 6.f,
      count_of(table->known[seat]) / 6.f, trumps / 2, worth / MAX(1, size) / 6);
  AT_LEAST(size, 1, 2, 3, 4, 5, 6, 7, 9);
}

static void situation_features(const Memory *memory) {
  const Table *table = memory->table;
  int stock = stock_size(table);
  float rest[DECK];
  ADD(memory->seat == table->attacker, table->taking, table->may_transfer, stock / 12.f,
      stock ? table->trump % 9 / 8.f : 0, count_of(table->hands[memory->target]) / 6.f);
  one_hot(table->seats - 2, 5), one_hot(memory->other_count - 1, 5), one_hot(table->limit - table->attacks, 7);
  AT_LEAST(stock, 1, 2, 3, 4, 5, 7, 10, 14, 19);
  EACH(place, 3) opponent_features(memory, watched(memory->others, memory->other_count, place));
  EACH(card, DECK)
    rest[card] = memory->other_count > 1 ? memory->held[card] - memory->chances[memory->target][card] : 0;
  plane(memory->chances[memory->target]), plane(rest), plane(memory->chances[table->seats]);
}

static void card_features(const Memory *memory, Move move, Cards hand) {
  if (move.kind >= TAKE) return zeros(27);
  const Table *table = memory->table;
  const float *target = memory->chances[memory->target];
  int card = move.card, height = card % 9, covers_rest = 1;
  float attacks = move.kind != DEFEND && !table->taking, answers = 0, followed = 0;
  Cards own_ranks = twins_of(hand & ~TRUMP_CARDS);
  EACH_BIT(higher, higher_than(card)) answers += target[higher], followed += target[higher] * (own_ranks >> higher & 1);
  EACH(i, move.kind == DEFEND ? table->unbeaten_count : 0)
    covers_rest &= table->unbeaten[i] == move.against || (hand & beaters_of(table->unbeaten[i]));
  one_hot(cost(card), 18);
  ADD(cost(card) / 9.f, attacks * memory->unanswered[card],
      attacks * memory->unanswered[card] * (card < TRUMPS ? memory->no_trump : 1), attacks * answers / 2,
      attacks * followed, plain_at(target, height), target[TRUMPS + height], !(twins_of(table->table) >> card & 1),
      !covers_rest);
}

static void hand_features(const Memory *memory, Cards hand, const int *tops) {
  Cards a = hand & 0x1ff, b = hand >> 9 & 0x1ff, c = hand >> 18 & 0x1ff;
  int size = count_of(hand), order[3], trumps = count_of(hand >> TRUMPS);
  float safe[2] = {0}, worth = 0;
  bits(a | b | c, 9), bits((a & b) | (a & c) | (b & c), 9), bits(a & b & c, 9), bits(hand >> TRUMPS, 9);
  AT_LEAST(size, 1, 2, 3, 4, 5, 6, 7, 9, 12);
  AT_LEAST(trumps, 1, 2, 3, 4);
  EACH_BIT(card, hand) safe[card >= TRUMPS] += memory->unanswered[card], worth += cost(card);
  ADD(size / 6.f, count_of(heights_of(hand)) / 4.f, count_of(a | b | c) / 4.f, count_of(heights_of(hand)) == 1,
      count_of(a | b | c) <= 1, worth / MAX(1, size) / 6, safe[0] / 2, safe[0] * memory->no_trump / 2, safe[1],
      MIN(stock_size(memory->table), MAX(0, 6 - size)) / 2.f);
  EACH(i, 2)
    ADD((memory->above[i][0][tops[0]] + memory->above[i][1][tops[1]] + memory->above[i][2][tops[2]]) / 4,
        memory->above[i][3][tops[3]] / 2);
  EACH(suit, 3) order[suit] = 16 * tops[suit] + count_of(hand >> 9 * suit & 0x1ff);
  int low = MIN(order[0], MIN(order[1], order[2])), high = MAX(order[0], MAX(order[1], order[2]));
  int sorted[] = {low, order[0] + order[1] + order[2] - low - high, high};
  EACH(i, 3) ADD(sorted[i] / 16 / 9.f, sorted[i] % 16 / 2.f, !sorted[i]);
}

static void table_features(const Memory *memory, Cards cards, Cards hand, const int *tops) {
  float thrown[2] = {0}, unbeatable[2] = {0}, worth = 0;
  Cards twins = twins_of(cards);
  EACH_BIT(card, twins) {
    thrown[card >= TRUMPS] += memory->held[card];
    unbeatable[card >= TRUMPS] += memory->held[card] * (card % 9 >= tops[card / 9]);
  }
  EACH_BIT(card, cards) worth += cost(card);
  hand &= ~cards;
  ADD(count_of(cards) / 4.f, worth / 30, count_of(cards >> TRUMPS), count_of(heights_of(cards)) / 3.f, thrown[0] / 2,
      thrown[1], unbeatable[0], unbeatable[1], count_of(hand & twins & ~TRUMP_CARDS),
      count_of(hand & twins & TRUMP_CARDS), !(hand & ~twins));
}

static void move_features(Memory *memory, Move move) {
  const Table *table = memory->table;
  Cards card = move.kind < TAKE ? BIT(move.card) : 0, hand = table->hands[memory->seat] & ~card;
  int tops[4];  // Each is one more than the height of the suit's highest card.
  if (move.kind == TAKE) hand |= table->table;
  EACH(suit, 4) tops[suit] = 63 - __builtin_clzll((hand >> 9 * suit & 0x1ff) << 1 | 1);
  one_hot(move.kind != ATTACK ? move.kind + 2 : !table->table ? 0 : 1 + table->taking, 7);
  card_features(memory, move, hand), hand_features(memory, hand, tops);
  table_features(memory, table->table | card, hand, tops);
}
