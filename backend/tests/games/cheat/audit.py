from tests.games.redealing import redealt

# Random callers drag every deal out to 150 turns that are all alike.
ENTRIES_SEARCHED = 120


def audit(deal):
    assert deal.turns <= 150
    return sum(deal.hands, deal.pile)


def redeal(deal, seat, random):
    """The pile too, but for the seat's own claims. What the others answered, and got away with, changes as well."""
    own = [card for claim in deal.claims if claim.seat == seat for card in claim.cards]
    hands, *piles = redealt(deal.hands, seat, random, *(claim.cards for claim in deal.claims), fixed=own)
    answered = set(range(len(hands))) - {seat, deal.turn, *deal.asked} if deal.asked else ()
    return deal._replace(
        hands=hands,
        claims=tuple(claim._replace(cards=cards) for claim, cards in zip(deal.claims, piles, strict=True)),
        callers=deal.callers & {seat} | {other for other in answered if random.random() < 0.5},
        bluffs=tuple(count if other == seat else random.randrange(9) for other, count in enumerate(deal.bluffs)),
    )


def shown(before, move, after, seat):
    is_last_answer = before is not None and len(before.asked) == 1
    return before.claims[-1].cards if is_last_answer and (before.callers or move.type == "call") else ()
