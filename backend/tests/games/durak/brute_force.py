"""Endings solved through the rules themselves, with none of the solver's short cuts."""

from functools import cache

from cardhall.games.core.hands import FACE_DOWN
from cardhall.games.durak import rules


def value(deal, seat):
    """1 if the seat gets out first against any play, -1 if it can be made the fool, and otherwise 0."""
    if deal.ending:
        return 0 if deal.ending != "fool" else 1 if seat in deal.out else -1
    # Positions are cached, and all that matters of the discards is whether there are any.
    return searched(deal._replace(discarded=(FACE_DOWN,) * bool(deal.discarded)), seat)


@cache
def searched(deal, seat):
    best, goal = -2, 1 if deal.turn == seat else -1
    for move in rules.legal_moves(deal, deal.turn):
        if (best := max(best, goal * value(rules.apply(deal, deal.turn, move), seat))) == 1:
            break
    return goal * best
