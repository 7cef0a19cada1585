"""Thousands of deals of Sevens played in parallel on NumPy arrays, with the learner in seat 0 of each."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from cardhall.games.core.cards import PACK
from cardhall.games.sevens.bots.features import SideState, side_state
from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.bots.simple import holdback_worth, medium_worth
from cardhall.games.sevens.deal import ANTE
from cardhall.games.sevens.rows import SUIT_SIZE, USUAL_ROWS

Array = NDArray[Any]
Nest = TypeVar("Nest")
SEATS, HAND_SIZE = 4, 13
FRESH = Memory.fresh(0, (HAND_SIZE,) * SEATS)
OPENING = USUAL_ROWS.bit[USUAL_ROWS.opening]
SUIT = (1 << SUIT_SIZE) - 1
STYLES = (medium_worth, holdback_worth)
UNFINISHED = -1000


class Tables(NamedTuple):
    number: Array
    style: Array
    """Which of `STYLES` the three opponents play."""
    hands: tuple[Array, ...]
    memory: Any
    own_knocks: Array
    score: Array

    def after(self, seat: int, card: Array) -> "Tables":
        memory = self.memory.after(seat, card, USUAL_ROWS)
        own_knocks = self.own_knocks + (card == 0) * (seat == 0)
        paid = ANTE + own_knocks + memory.sizes[0]
        pool = (SEATS * ANTE + memory.knocks + sum(memory.sizes)) * (seat == 0)
        ends = (memory.sizes[seat] == 0) & (self.score == UNFINISHED)
        return self._replace(memory=memory, own_knocks=own_knocks, score=np.where(ends, pool - paid, self.score))

    def after_opponents(self, first: int = 1) -> "Tables":
        for seat in range(first, SEATS):
            self = self.after(seat, opponent_card(self.hands[seat], self.memory.laid, self.style))
        return self


def each(change: Callable[..., Array], nest: Nest, *others: Nest) -> Nest:
    """Applies `change` to every array in nested tuples of the same shape."""
    if not isinstance(nest, tuple):
        return cast(Nest, change(nest, *others))
    changed = [each(change, *branches) for branches in zip(nest, *cast(Any, others), strict=True)]
    return cast(Nest, getattr(nest, "_make", tuple)(changed))


def joined(parts: Sequence[Nest]) -> Nest:
    return each(lambda *columns: np.concatenate(columns, axis=-1), *parts)


def pick(nest: Nest, rows: Array) -> Nest:
    return each(lambda column: column.take(rows, axis=-1), nest)


def deal(random: np.random.Generator, count: int, holdback_share: float) -> Tables:
    """Returns new deals, played up to the learner's first turn after the opening card."""
    decks = 1 << random.random((count, len(PACK))).argsort()
    hands = tuple(decks.reshape(count, SEATS, HAND_SIZE).sum(2).T)
    memory = each(lambda start: np.full(count, start), FRESH)._replace(hand=hands[0])
    style = (random.random(count) < holdback_share) * 1
    tables = Tables(np.arange(count), style, hands, memory, np.zeros(count, int), np.full(count, UNFINISHED))
    opened = []
    for seat in range(SEATS):
        opening = pick(tables, np.flatnonzero(hands[seat] & OPENING))
        opened.append(opening.after(seat, np.full_like(opening.number, OPENING)).after_opponents(seat + 1))
    return joined(opened)


@cache
def preferences() -> Array:
    """Returns each card's priority for an opponent, by style, holding and rank. The low bits encode the rank."""
    suit = PACK[:SUIT_SIZE]
    keenness = np.zeros((len(STYLES), SUIT + 1, 16), np.int16)
    for holding in range(SUIT + 1):
        hand = tuple(card for card in suit if USUAL_ROWS.bit[card] & holding)
        for style, worth in enumerate(STYLES):
            for card in hand:
                rank = suit.index(card)
                keenness[style, holding, rank] = (worth(card, hand, USUAL_ROWS) + 20) * 64 + 63 - rank
    return keenness.ravel()


# At most two cards of a suit fit: the lowest and the highest of these bits. Rank 13 stands for none.
LOWEST = np.array([(cards & -cards).bit_length() - 1 if cards else SUIT_SIZE for cards in range(SUIT + 1)])
HIGHEST = np.array([cards.bit_length() - 1 if cards else SUIT_SIZE for cards in range(SUIT + 1)])


def opponent_card(hand: Array, laid: Array, style: Array) -> Array:
    playable, keenest = hand & USUAL_ROWS.fitting(laid), np.zeros(len(hand), np.int16)  # type: ignore[arg-type]
    for shift in range(0, len(PACK), SUIT_SIZE):
        row, fits = (style << SUIT_SIZE | hand >> shift & SUIT) << 4, playable >> shift & SUIT
        for rank in (LOWEST, HIGHEST):
            keenest = np.maximum(keenest, preferences().take(row + rank.take(fits)) - shift)
    return np.where(playable, 1 << 63 - (keenest & 63).astype(int), 0)


@cache
def side_state_table(side: tuple[int, ...]) -> Array:
    table = np.zeros((len(SideState._fields), 1 << 16), np.int16)
    for count in range(len(side) + 1):
        laid = sum(1 << rank for rank in side[:count])
        for holding in range(1 << len(side)):
            table[:, laid >> min(side) << 8 | holding] = side_state(side, laid, holding << min(side))
    return table


def look_up_side_state(side: tuple[int, ...], laid: Any, hand: Any) -> SideState:
    front, last, cards, *rest = side_state_table(side).take(laid >> min(side) << 8 | hand >> min(side), axis=1)
    return SideState(front.astype(int), last.astype(int), cards.astype(int), *rest)
