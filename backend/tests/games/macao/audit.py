from tests.games.redealing import redealt


def audit(deal):
    assert not (deal.penalty and deal.skips)
    assert min(deal.waits) >= 0
    assert deal.drawn in (None, *deal.hands[deal.turn])
    return sum(deal.hands, deal.stock + deal.pile)


def redeal(deal, seat, random):
    hands, stock = redealt(deal.hands, seat, random, deal.stock)
    drawn = random.choice(hands[deal.turn]) if deal.drawn and seat != deal.turn else deal.drawn
    return deal._replace(hands=hands, stock=stock, drawn=drawn)


def shown(before, move, after, seat):
    return getattr(move, "cards", after.pile[-1:])
