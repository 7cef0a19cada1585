from cardhall.games.core.hands import FACE_DOWN
from tests.games.redealing import redealt


def audit(deal):
    assert {seat for seat, hand in enumerate(deal.hands) if not hand} == set(deal.out)
    return sum(deal.hands, deal.played)


def redeal(deal, seat, random):
    def forgotten(handovers):
        return tuple(
            each if seat in each[:2] else each._replace(cards=(FACE_DOWN,) * len(each.cards)) for each in handovers
        )

    (hands,) = redealt(deal.hands, seat, random, fixed=shown(None, None, deal, seat))
    return deal._replace(hands=hands, tributes=forgotten(deal.tributes), gifts=forgotten(deal.gifts))


def shown(before, move, after, seat):
    own = [each.cards for each in after.tributes + after.gifts if seat in (each.giver, each.receiver)]
    return sum(own, after.played)
