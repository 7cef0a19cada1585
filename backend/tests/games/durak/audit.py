from tests.games.redealing import redealt


def audit(deal):
    assert sorted(deal.table) == sorted([*deal.unbeaten, *sum(deal.covers, ())])
    assert len(deal.attacks) <= deal.limit <= (6 if deal.discarded else deal.options.first_bout)
    assert not any(deal.hands[seat] for seat in deal.out)
    return sum(deal.hands, deal.stock + deal.table + deal.discarded)


def redeal(deal, seat, random):
    hands, stock = redealt(deal.hands, seat, random, deal.stock, fixed=[deal.trump])
    return deal._replace(hands=hands, stock=stock)


def shown(before, move, after, seat):
    return [move.card] if hasattr(move, "card") else [after.trump]
