from cardhall.games.core.cards import in_pack_order


def shuffled_among(piles, fixed, random):
    """The piles, each as large as before, with every card that is not `fixed` dealt afresh."""
    loose = [card for pile in piles for card in pile if card not in fixed]
    random.shuffle(loose)
    return [tuple(card if card in fixed else loose.pop() for card in pile) for pile in piles]


def redealt(hands, seat, random, *piles, fixed=()):
    """New hands for all but the seat, followed by the new piles."""
    mixed = shuffled_among([*hands[:seat], (), *hands[seat + 1 :], *piles], fixed, random)
    mixed[seat] = hands[seat]
    return tuple(map(in_pack_order, mixed[: len(hands)])), *mixed[len(hands) :]
