from cardhall.games.core.cards import in_pack_order
from cardhall.games.sevens.view import view_of


def audit(deal):
    view = view_of(deal, None)
    assert sum(view.stacks) + view.pot == 100 * len(deal.hands)
    return sum(deal.hands, deal.table)


def redeal(deal, seat, random):
    unseen = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
    random.shuffle(unseen)
    hands = [
        hand if other == seat else in_pack_order(unseen.pop() for _ in hand) for other, hand in enumerate(deal.hands)
    ]
    return deal._replace(hands=tuple(hands))


def shown(before, move, after, seat):
    return after.table
