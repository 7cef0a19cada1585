"""Ways to describe a position to the network, which several games share. `training/inputs.h` repeats them in C."""

from collections.abc import Sequence
from operator import mul

from cardhall.games.core.dealing import Seat

Features = list[float]
"""Each is scaled to about 1."""

# A seat that passed a card over is still given this share of its usual chance of holding it.
DOUBT = 0.15
FITTING_PASSES, TINY = 3, 1e-6


def one_hot(value: int, width: int) -> Features:
    """Returns all zeros if the value is out of range."""
    features: Features = [0] * width
    if 0 <= value < width:
        features[value] = 1
    return features


def at_least(count: float, *steps: int) -> Features:
    return [count >= step for step in steps]


def watched(others: Sequence[Seat]) -> tuple[Seat | None, ...]:
    """Returns the opponents that a network sees one by one: the next, the one after and the last, with none twice."""
    return others[0], others[1] if len(others) > 2 else None, others[-1] if len(others) > 1 else None


def plausibility(hidden: int, drawn_since: int) -> float:
    """Weighs the chance that a card is among a seat's hidden ones, if it drew that many since it seemed to lack it."""
    return DOUBT * hidden + (1 - DOUBT) * max(0, min(hidden, drawn_since))


def share_cards(weights: Sequence[Features], sizes: Sequence[float], copies: Sequence[float]) -> list[Features]:
    """Returns how many cards of each kind each holder is expected to have, by iterative proportional fitting.

    `weights` has a row for each holder, `sizes` counts their hidden cards, and `copies` the unseen ones of each kind.
    """
    shares = [list(map(mul, row, copies)) for row in weights]
    for _ in range(FITTING_PASSES):
        scales = [size / max(TINY, sum(row)) for row, size in zip(shares, sizes, strict=True)]
        shares = [[scale * share for share in row] for row, scale in zip(shares, scales, strict=True)]
        totals = map(sum, zip(*shares, strict=True))
        scales = [count / max(TINY, total) for count, total in zip(copies, totals, strict=True)]
        shares = [list(map(mul, row, scales)) for row in shares]
    return shares
