from cardhall.games.core.cards import in_pack_order


def audit(deal):
    return [*deal.pile, *sum(deal.hands, ())]


def redeal(deal, seat, random):
    unseen = [*deal.pile, *(card for other, hand in enumerate(deal.hands) if other != seat for card in hand)]
    random.shuffle(unseen)
    hands = [
        hand if other == seat else in_pack_order(unseen.pop() for _ in hand) for other, hand in enumerate(deal.hands)
    ]
    return deal._replace(hands=tuple(hands), pile=tuple(unseen))


def shown(before, move, after, seat):
    if before is None:
        return after.hands[after.left_of(seat)][-1:] if seat == after.peeker is not None else ()
    return after.pile[-1:] if after.paid != before.paid else ()
