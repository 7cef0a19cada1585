// Laying down and adding. These are close to the real players' choices, which is all that training needs.
typedef struct {
  Hand hand;
  Melds melds;
} Layout;

static int extend(Layout *layout, Meld *run, int step, int card) {
  put(&layout->hand, card, -1);
  return run->jokers |= (card == JOKER) << (step < 0 ? --run->low : ++run->high);
}

// Returns the card that many places past an end of a run, or NONE.
static int past(const Meld *run, int places) {
  int height = (places < 0 ? run->low : run->high) + places;
  return run->suit != NONE && height >= 0 && height < 13 + rules.high_aces ? 13 * run->suit + height % 13 : NONE;
}

static int swap_one(Layout *layout) {
  EACH(i, layout->melds.count) {
    Meld *run = &layout->melds.at[i];
    for (int jokers = run->suit == NONE ? 0 : run->jokers; jokers; jokers &= jokers - 1) {
      int card = 13 * run->suit + __builtin_ctz(jokers) % 13;
      if (layout->hand.of[card])
        return put(&layout->hand, card, -1), put(&layout->hand, JOKER, 1), run->jokers ^= jokers & -jokers, 1;
    }
  }
  return 0;
}

// Swaps or adds one card, or returns 0 if none fits. A careful player uses a joker where another card can then follow.
static int add_one(Layout *layout, int careful) {
  Hand *hand = &layout->hand;
  if (rules.swaps && swap_one(layout)) return 1;
  for (int preference = 0; preference < 5; preference++)
    EACH(i, layout->melds.count) {
      Meld *meld = &layout->melds.at[i];
      if (meld->suit == NONE) {
        if (preference == 1)
          EACH(suit, 4)
            if (hand->of[13 * suit + meld->low]) return put(hand, 13 * suit + meld->low, -1), meld->jokers++, 1;
        if (preference == 3 && hand->of[JOKER] && meld->jokers) return put(hand, JOKER, -1), meld->jokers--, 1;
        continue;
      }
      for (int step = -1; step < 2; step += 2) {
        int next = past(meld, step), after = past(meld, 2 * step);
        if (next == NONE) continue;
        if (preference == 0 && hand->of[next]) return extend(layout, meld, step, next), 1;
        int bridges = preference == 2 && careful && after != NONE && hand->of[after];
        if (hand->of[JOKER] && (bridges || preference == 4)) return extend(layout, meld, step, JOKER), 1;
      }
    }
  return 0;
}

static void add_all(Layout *layout, int careful) {
  while (layout->hand.size > 1 && add_one(layout, careful)) {
  }
}

static int lay_set(Layout *layout, int height, int size) {
  int naturals = MIN(size, of_height(&layout->hand, height)), jokers = size - naturals;
  if (jokers > naturals || jokers > layout->hand.of[JOKER]) return 0;
  for (int card = height, left = naturals; left; card += 13) {
    int copies = MIN(left, layout->hand.of[card]);
    put(&layout->hand, card, -copies), left -= copies;
  }
  put(&layout->hand, JOKER, -jokers);
  layout->melds.at[layout->melds.count++] = (Meld){NONE, height, height, naturals - jokers};
  return 1;
}

typedef struct {
  int careful, cost;
  Layout best;
} Search;

// A careful player counts what is left after every addition, and a plain one only what its own melds take.
static void weigh(Search *search, const Layout *layout) {
  Layout end = *layout;
  int own = contract.sets + contract.runs;
  if (!search->careful)
    memmove(end.melds.at, end.melds.at + end.melds.count - own, own * sizeof(Meld)), end.melds.count = own;
  add_all(&end, search->careful);
  int cost = points(&end.hand) + 10 * search->careful * end.hand.size;
  if (layout->hand.size && cost < search->cost) search->cost = cost, search->best = *layout;
}

static void lay_sets(Search *search, const Layout *layout, int sets, int lowest) {
  if (!sets) return weigh(search, layout);
  for (int height = lowest; height < 13; height++) {
    if (of_height(&layout->hand, height) < 2) continue;
    Layout next = *layout;
    if (lay_set(&next, height, contract.set_size)) lay_sets(search, &next, sets - 1, height);
  }
}

// A stretch is numbered 16 * suit + low. Only those from `first` on are tried, which avoids permutations.
static void lay_runs(Search *search, const Layout *layout, int runs, int first) {
  if (!runs) return lay_sets(search, layout, contract.sets, 0);
  for (int suit = first / 16; suit < 4; suit++) {
    int held = held_in(&layout->hand, suit), size = contract.run_size;
    for (int low = MAX(0, first - 16 * suit); low < stretches(); low++) {
      int jokers = ~held & stretch(low);
      if (jokers == stretch(low) || __builtin_popcount(jokers) > layout->hand.of[JOKER]) continue;
      Layout next = *layout;
      EACH(i, size) put(&next.hand, jokers >> (low + i) & 1 ? JOKER : 13 * suit + (low + i) % 13, -1);
      next.melds.at[next.melds.count++] = (Meld){suit, low, low + size - 1, jokers};
      lay_runs(search, &next, runs - 1, 16 * suit + low);
    }
  }
}

static void lay_out(Table *table, const Layout *layout, int move) {
  table->down[table->turn] = 1, table->melds = layout->melds;
  leave_with(table, &layout->hand), notify(table, table->turn, move);
}

static void meld(Table *table, int careful) {
  Layout layout = {table->hands[table->turn], table->melds};
  if (!table->down[table->turn]) {
    Search search = {careful, 9999};
    lay_runs(&search, &layout, contract.runs, 0);
    if (search.cost == 9999) return;
    layout = search.best, lay_out(table, &layout, LAID_DOWN);
    if (rules.adds_later) return;
  }
  while (layout.hand.size > 1 && add_one(&layout, careful)) lay_out(table, &layout, ADDED);
}
