"""Legal moves that the rules do not list, since there are too many."""

from cardhall.games.cheat.bots.simple import claiming
from cardhall.games.core.cards import without
from cardhall.games.liverpool.moves import LayDown
from cardhall.games.liverpool.solver import best_lay_down


def odd_claims(deal, hand, listed, random):
    """Random cards as any rank, and true claims with a false card added."""
    for _ in range(0 if deal.asked else 3):
        yield claiming(random.choice(deal.ranks), random.sample(hand, random.randint(1, min(4, len(hand)))))
        claim = random.choice(listed)
        yield claiming(claim.rank, tuple(dict.fromkeys([random.choice(hand), *claim.cards]))[:4])


def odd_lay_downs(deal, hand, listed, random):
    """The listed one in another order, and those that hold a card back."""
    if listed[0].type == "lay_down":
        yield LayDown(melds=listed[0].melds[::-1])
        for card in () if deal.contract.whole_hand else random.sample(hand, 3):
            yield from filter(None, [best_lay_down(without(hand, card), deal.contract)])


def odd_orders(deal, hand, listed, random):
    for move in listed:
        if move.type == "play" and len(cards := move.cards) == 4:
            yield move.model_copy(update={"cards": (cards[0], cards[2], cards[1], cards[3])})


UNLISTED = {"cheat": odd_claims, "liverpool": odd_lay_downs, "macao": odd_orders}


def open_moves(position, seat, random):
    """Every listed move, and then a few that are not."""
    listed, more = position.legal_moves(seat), UNLISTED.get(position.game.name, lambda *_: ())
    return list(dict.fromkeys([*listed, *more(position.deal, position.deal.hands[seat], listed, random)]))
