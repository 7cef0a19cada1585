"""Every shuffle of a match follows from its seed, so that anyone can check the deals afterwards."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from cardhall.games.cards import Card, Cards, in_pack_order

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


@dataclass(frozen=True, slots=True)
class Dealing:
    """All that one deal starts from."""

    number: int
    totals: tuple[int, ...]
    deck: Cards = field(repr=False)
    seed: bytes = field(repr=False)

    @property
    def seats(self) -> int:
        return len(self.totals)

    def hands(self, size: int) -> tuple[Cards, ...]:
        """One card at a time from the top of the deck. Each hand is then sorted, as a player would."""
        dealt = self.deck[: size * self.seats]
        return tuple(in_pack_order(dealt[seat :: self.seats]) for seat in range(self.seats))

    def reshuffle(self, cards: Sequence[Card]) -> Cards:
        return shuffle(cards, self.seed, f"deal-{self.number}-reshuffle")
