"""Helpers for hands and seats, shared by the shedding games."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import zip_longest
from random import Random
from typing import Annotated

from pydantic import Field

from cardhall.games.core.cards import PACK_ORDER, Card, Cards, NamedCard, without
from cardhall.games.core.dealing import Seat
from cardhall.games.core.rules import IllegalMove, MoveT, Preview
from cardhall.games.core.shapes import because

# The rules reject a wrong number of cards, rather than pydantic, so that the client gets a refusal code to translate.
NamedCards = Annotated[tuple[NamedCard, ...], Field(max_length=len(PACK_ORDER) + 1)]

FACE_DOWN: Card = "??"
"""Stands for a card that a seat cannot see."""

HAND_REFUSALS = {
    "no_cards": "Choose at least one card.",
    "card_not_held": "{card} is not in your hand, or not that many times.",
}


@cache
def clockwise(first: Seat, seats: int) -> tuple[Seat, ...]:
    """Returns every seat, starting with `first`."""
    return tuple((first + step) % seats for step in range(seats))


def remove_cards(hand: Cards, cards: Iterable[Card]) -> Cards:
    """Returns the hand without these cards. Raises `IllegalMove` if it lacks one."""
    for card in cards:
        if card not in hand:
            raise IllegalMove("card_not_held", card=card)
        hand = without(hand, card)
    return hand


def by_rank(cards: Iterable[Card]) -> dict[str, Cards]:
    groups: dict[str, Cards] = {}
    for card in cards:
        groups[card[0]] = (*groups.get(card[0], ()), card)
    return groups


def hands_as_seen(hand: Cards | None, sizes: Sequence[int], seat: Seat) -> tuple[Cards, ...]:
    return tuple(hand or () if other == seat else (FACE_DOWN,) * size for other, size in enumerate(sizes))


def preview_of(candidates: Iterable[MoveT], check: Callable[[MoveT], object]) -> Preview[MoveT]:
    """Previews the candidates that `check` accepts. If it refuses them all, gives its reason for the first."""
    options, reasons = [], []
    for move in candidates:
        try:
            check(move)
        except IllegalMove as refusal:
            reasons.append(refusal.reason)
        else:
            options.append([move])
    return Preview(options=options, reason=None if options else reasons[0])


def no_preview(code: str, **params: list[str]) -> Preview[MoveT]:
    return Preview(options=[], reason=because(code, **params))


def fill_face_down(
    piles: Sequence[Cards], known: Sequence[Iterable[Card]], loose: Iterable[Card], random: Random
) -> list[Cards]:
    """Replaces each pile's face-down cards, first with those `known` to be in it, then with random `loose` ones."""
    # The cards are sorted first, since the order of a set differs from one process to the next.
    rest, result = sorted(loose), []
    random.shuffle(rest)
    for pile, there in zip_longest(piles, known, fillvalue=()):
        own = sorted(there)
        result.append(tuple(card if card != FACE_DOWN else (own or rest).pop() for card in pile))
    return result
