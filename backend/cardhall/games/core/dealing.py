"""Every shuffle of a match follows from its seed, so that anyone can check the deals afterwards."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from cardhall.games.core.cards import Card, Cards, in_pack_order
from cardhall.games.core.shapes import Shape

SEED_BYTES = 32
Seat = int
T = TypeVar("T")


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def keyed_hash(seed: bytes, label: str) -> bytes:
    return hmac.digest(seed, label.encode("ascii"), "sha256")


def shuffle(cards: Sequence[Card], seed: bytes, label: str) -> Cards:
    order = sorted(range(len(cards)), key=lambda place: keyed_hash(seed, f"{label}:{place}"))
    return tuple(cards[place] for place in order)


class Result(Shape):
    """How a deal ended."""

    deal: int
    scores: tuple[int, ...]
    ending: str
    hands: tuple[Cards, ...]
    """The cards that each seat was left with."""


@dataclass(frozen=True, slots=True)
class Dealing:
    """All that one deal starts from."""

    number: int
    totals: tuple[int, ...]
    deck: Cards = field(repr=False)
    seed: bytes = field(repr=False)
    results: tuple[Result, ...] = ()
    """The results of the earlier deals."""

    @property
    def seats(self) -> int:
        return len(self.totals)

    @property
    def first_seat(self) -> Seat:
        """The seat that starts, which moves one place clockwise with each deal."""
        return (self.number - 1) % self.seats

    def hands(self, size: int, first: Seat = 0) -> tuple[Cards, ...]:
        """Deals one card at a time from the top of the deck, and sorts each hand."""
        dealt, seats = self.deck[: size * self.seats], self.seats
        return tuple(in_pack_order(dealt[(seat - first) % seats :: seats]) for seat in range(seats))

    def whole_deck(self) -> tuple[Cards, ...]:
        """Deals every card. If the hands are uneven, the seats with an extra card rotate from deal to deal."""
        return self.hands(len(self.deck), self.first_seat if len(self.deck) % self.seats else 0)

    def reshuffle(self, cards: Sequence[Card], count: int | None = None) -> Cards:
        """Shuffles cards during a deal. A game that may do so more than once passes `count`, from 1."""
        return shuffle(cards, self.seed, f"deal-{self.number}-reshuffle" + (f"-{count}" if count else ""))
