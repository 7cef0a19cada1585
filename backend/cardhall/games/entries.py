"""The lines of a match's log."""

from datetime import datetime
from typing import Any, Literal, NamedTuple

from cardhall.games.cards import Cards
from cardhall.games.dealing import Seat
from cardhall.games.shapes import Shape

By = Literal["player", "token", "bot", "clock"]


class Answered(Shape):
    """Another seat's secret answer: that it was given is public, and what it was is not."""

    type: Literal["answered"] = "answered"


ANSWERED = Answered()


class Entry(NamedTuple):
    seq: int
    deal: int
    kind: str
    seat: Seat | None = None
    move: Any = None
    by: By | None = None
    at: datetime | None = None
    cards: Cards = ()
    """What the entry shows to everyone, such as the card taken from the discard pile."""
    step: int | None = None
    secret: bool = False

    def seen_by(self, seat: Seat | None) -> "Entry":
        if self.secret and seat != self.seat:
            return Entry(self.seq, self.deal, self.kind, self.seat, ANSWERED, at=self.at)
        return self
