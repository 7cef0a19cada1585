from cardhall.games.core.cards import in_pack_order
from cardhall.games.liverpool.melds import tabled
from cardhall.games.liverpool.moves import NewMeld


def audit(deal):
    for meld in deal.melds:
        assert deal.down[meld.owner]
        assert tabled(NewMeld(kind=meld.kind, cards=meld.cards), meld.owner, deal.contract.high_aces) == meld
    return sum(deal.hands, deal.stock) + sum((meld.cards for meld in deal.melds), deal.pile)


def redeal(deal, seat, random):
    """The secret answers so far are unseen too."""
    unseen = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand] + list(deal.stock)
    random.shuffle(unseen)
    hands = tuple(
        hand if other == seat else in_pack_order(unseen.pop() for _ in hand) for other, hand in enumerate(deal.hands)
    )
    bidders = frozenset(bidder for bidder in deal.bidders if bidder == seat or random.random() < 0.5)
    return deal._replace(hands=hands, stock=tuple(unseen), bidders=bidders)


def shown(before, move, after, seat):
    return [*after.pile[-1:], *(card for meld in after.melds for card in meld.cards)]
