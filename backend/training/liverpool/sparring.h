// The learner's usual opponents: Greedy, and Medium, which also keeps the cards that fit the table.
// Each settles ties in an order of its own, so that the learner cannot come to rely on one.
enum { GREEDY = OWN_STYLES, MEDIUM };

static Suit cached_suits[SEATS][4];

// Returns the size of the largest plan, and removes its cards from `spare`.
static int plan(Hand *spare, const Table *table, int seat) {
  const int8_t *order = table->tie_orders[seat];
  int counts[13], planned = spare->size, most = 0, largest = 0;  // `largest` has a bit for each rank with the most.
  Piece pieces[3] = {0};
  EACH(height, 13) counts[height] = of_height(spare, height), most = MAX(most, counts[height]);
  EACH(height, 13) largest |= (counts[height] == most) << height;
  if (contract.runs > 1) share_out(spare, cached_suits[seat], 0, pieces);
  for (int suit = 0, best = -1; contract.runs == 1 && suit < 4; suit++) {
    int held = held_in(spare, suit);
    EACH(low, stretches()) {
      int run = held & stretch(low);
      int total = __builtin_popcount(run) + MIN(contract.set_size, most - !(largest & ~folded(run)));
      if (total > best) best = total, pieces[0] = (Piece){suit, run};
    }
  }
  EACH(i, contract.runs) take_piece(spare, pieces[i]);
  planned -= spare->size;
  if (contract.runs)
    EACH(height, 13) counts[height] = of_height(spare, height);
  EACH(set, contract.sets) {
    int height = order[0];
    EACH(i, 13)
      if (counts[order[i]] > counts[height]) height = order[i];
    int left = MIN(contract.set_size, counts[height]);
    counts[height] -= left, planned += left;
    for (int card = height; left; card += 13) {
      int copies = MIN(left, spare->of[card]);
      put(spare, card, -copies), left -= copies;
    }
  }
  return planned;
}

static int plainly_wants(const Table *table, int seat) {
  int card = top(table);
  if (table->down[seat]) return fitting(&table->melds, 1) >> card & 1;
  Hand with = table->hands[seat], without = with;
  put(&with, card, 1);
  return card == JOKER || plan(&with, table, seat) > plan(&without, table, seat);
}

static int plain_discard(const Table *table, int style) {
  Hand hand = table->hands[table->turn], spare = hand;
  // People do throw jokers, which the learner would otherwise hardly ever be offered.
  if (hand.of[JOKER] && !below(50)) return JOKER;
  if (!table->down[table->turn]) plan(&spare, table, table->turn), put(&spare, JOKER, -spare.of[JOKER]);
  uint64_t kept = style == MEDIUM ? fitting(&table->melds, 1) : 0;
  int choice = NONE, most = -1;
  EACH(card, CARDS) {
    int worth = spare.of[card] ? card_points(card) + 100 * !(kept >> card & 1) : 0;
    if (hand.of[card] && worth > most) choice = card, most = worth;
  }
  return choice;
}
