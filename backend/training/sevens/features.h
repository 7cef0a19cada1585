// Hard's features, in the same order as games/sevens/bots/features.py.
enum { SIDE_FEATURES = 84 };

typedef struct {
  Cards front, last, cards;
  int own, others, held, ready, free, needed, beyond, is_high, suit;
} Side;
typedef struct {
  const Table *table;
  int watched[3];
  Side sides[PARTS];
} Memory;

static Side side_of(const Table *table, int suit, int is_high) {
  int seven = 13 * suit + table->seven, length = is_high ? 13 - table->seven : table->seven + 1, coming = 0;
  Side side = {.is_high = is_high, .suit = suit};
  EACH(step, length) {
    Cards card = BIT(is_high ? seven + step : seven - step);
    side.cards |= card;
    if (table->laid & card)
      side.last = card;
    else
      side.front = coming ? side.front : card, side.own |= !!(table->hands[0] & card) << coming++;
  }
  int reach = 31 - __builtin_clz(side.own << 1 | 1);
  side.others = (1 << coming) - 1 - side.own, side.held = count_of(side.own), side.ready = __builtin_ctz(~side.own);
  side.free = __builtin_ctz(~side.others), side.needed = reach - side.held, side.beyond = coming - reach;
  return side;
}

static void recall(Memory *memory, const Table *table, int seat) {
  *memory = (Memory){table, {1, table->seats / 2, table->seats - 1}};
  EACH(i, PARTS) memory->sides[i] = side_of(table, i / 2, i % 2);
}

static Cards steps_to(int count, int width) { return BIT(MIN(MAX(count, 0), width)) - 1; }

static void part_features(const Memory *memory, int index) {
  const Table *table = memory->table;
  const Side *side = &memory->sides[index];
  Cards sevens = LOWEST << table->seven, mask = 0;
  bits(side->own, 8), bits(side->others, 8), bits(steps_to(side->held, 3), 3), bits(steps_to(side->ready - 1, 2), 2);
  bits(steps_to(side->free - 1, 3), 3), bits(steps_to(side->needed, 5), 5), bits(steps_to(side->beyond, 6), 6);
  bits(steps_to(side->suit, 3), 3);
  ADD(!!(side->front & sevens), side->is_high);
  EACH(i, REMEMBERED) mask |= !!(side->front & table->fitted[i]) << i;
  bits(mask, REMEMBERED);
  EACH(place, 3) {
    const Player *player = &table->players[memory->watched[place]];
    Cards played = player->played & side->cards, front = side->front;
    bits(!!played | (count_of(played) > 1) << 1 | !!(played & side->last) << 2 | !!(played & table->delayed) << 3 |
             !!(played & ~table->delayed & ~sevens) << 4 | !!(played & side->last & table->delayed) << 5 |
             !!(front & player->ruled_out) << 6 | !!(front & player->put_second) << 7 |
             !!(front & player->passed_over[0]) << 8 | !!(front & player->passed_over[1]) << 9 |
             !!(front & player->passed_over[2]) << 10 | !!(played & player->preferred) << 11 |
             !!(side->last & player->preferred) << 12,
         13);
  }
}

static void situation_features(const Memory *memory) {
  const Table *table = memory->table;
  int size = table->players[0].size, ready = -count_of(table->hands[0] & LOWEST << table->seven), free = 0, needed = 0;
  EACH(i, PARTS) ready += memory->sides[i].ready, free += memory->sides[i].free, needed += memory->sides[i].needed;
  one_hot(table->seats - 3, 4);
  ADD(size / 8.f, table->knocks / 4.f, table->players[0].knocks / 2.f);
  AT_LEAST(size, 3, 4, 5, 7, 9, 11);
  AT_LEAST(ready, 3, 4, 5, 6, 7, 8);
  AT_LEAST(size - ready, 1, 2, 3, 4, 6, 8);
  AT_LEAST(free, 1, 2, 3, 4, 6, 8, 11, 15);
  AT_LEAST(needed, 2, 3, 4, 6, 9, 12, 16);
  EACH(place, 3) {
    const Player *player = &table->players[memory->watched[place]];
    ADD(player->knocked, player->was_late);
    AT_LEAST(player->size - size, -2, -1, 0, 1, 2);
  }
}

// A seven is at the front of two sides, and its upper side has inputs of its own.
static void move_features(Memory *memory, Move move) {
  int side = side_at(memory->table, move);
  if (move == NONE) return zeros(2 * SIDE_FEATURES);
  part_features(memory, side);
  move % 13 == memory->table->seven ? part_features(memory, side + 1) : zeros(SIDE_FEATURES);
}
