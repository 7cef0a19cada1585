"""The entries of a match's log."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, Literal, NamedTuple

from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import Shape

By = Literal["player", "token", "bot", "clock"]

SHORT_LOG = 200
"""Up to this length, copying a tuple is quicker than sharing a list."""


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
    """What the entry shows to its audience, such as the card taken from the discard pile."""
    step: int | None = None
    secret: bool = False
    """Whether this is a secret answer in a window, where answers may come in any order."""
    audience: tuple[Seat, ...] | None = None
    """The seats that see the entry whole, or None if everyone does."""
    mask: Any = None
    """What everyone else sees in place of the move."""

    def seen_by(self, seat: Seat | None) -> "Entry":
        if self.audience is None or seat in self.audience:
            return self
        return Entry(self.seq, self.deal, self.kind, self.seat, self.mask, at=self.at)


class Log(Sequence[Entry]):
    """An immutable sequence of entries. A longer log shares this one's list, so adding an entry copies nothing."""

    __slots__ = ("length", "shared")

    def __init__(self, shared: list[Entry], length: int) -> None:
        self.shared, self.length = shared, length

    @staticmethod
    def extended(log: Sequence[Entry], entry: Entry) -> Sequence[Entry]:
        if len(log) < SHORT_LOG:
            return (*log, entry)
        if type(log) is Log:
            if len(log.shared) == log.length:
                log.shared.append(entry)
            # Another continuation of this log, perhaps in another thread, may already have appended its entry.
            if log.shared[log.length] is entry:
                return Log(log.shared, log.length + 1)
        return Log([*log, entry], len(log) + 1)

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Entry]:
        return islice(self.shared, self.length)

    def __getitem__(self, index: Any) -> Any:
        places = range(self.length)[index]
        return self.shared[places] if isinstance(places, int) else tuple(map(self.shared.__getitem__, places))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
