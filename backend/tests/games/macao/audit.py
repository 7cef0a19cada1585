from tests.games.redealing import redealt


def audit(deal):
    assert not (deal.penalty and deal.skips)
    assert min(deal.waits) >= 0
    return sum(deal.hands, deal.stock + deal.pile)


def redeal(deal, seat, random):
    hands, stock = redealt(deal.hands, seat, random, deal.stock)
    return deal._replace(hands=hands, stock=stock)


def shown(before, move, after, seat):
    return getattr(move, "cards", after.pile[-1:])
