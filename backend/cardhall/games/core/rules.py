"""The interface that a game's rules implement."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from pydantic import TypeAdapter

from cardhall.games.core.cards import PACK, Cards
from cardhall.games.core.dealing import Dealing, Seat, shuffle
from cardhall.games.core.log import Answered
from cardhall.games.core.shapes import Reason, Shape

MOST_OPTIONS = 20
USUAL_SEATS, MOST_SEATS = 4, 6


class HasHands(Protocol):
    @property
    def hands(self) -> tuple[Cards, ...]: ...


DealT = TypeVar("DealT", bound=HasHands)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=Shape)


class IllegalMove(Exception):
    """A well-formed move that the rules forbid. `code` is a key of the game's `refusals`."""

    def __init__(self, code: str, **params: int | str | list[str]) -> None:
        super().__init__(code)
        self.reason = Reason(code=code, params=params)


class Outcome(NamedTuple):
    scores: tuple[int, ...]
    ending: str


class Announcement(NamedTuple):
    """An event caused by a move or a deal, which gets its own entry in the log."""

    kind: str
    seat: Seat | None = None
    cards: Cards = ()
    audience: tuple[Seat, ...] | None = None
    """The seats that see its cards, or None if everyone does."""


class Disclosure(NamedTuple):
    """What a move reveals, where that depends on the deal and not on the move alone."""

    cards: Cards = ()
    """The cards that it shows without naming them, such as the discard that is drawn."""
    witnesses: tuple[Seat, ...] = ()
    """The other seats that see a masked move whole."""


class Preview(Shape, Generic[MoveT]):
    options: list[list[MoveT]]
    """Each option is a list of moves to send in turn."""
    reason: Reason | None = None
    """Why there is no option."""


@dataclass(frozen=True)
class Rules(ABC, Generic[DealT, MoveT, ViewT]):
    """A game's rules under one set of options and one seat count.

    A deal is an immutable value of the game's own. Code outside the game reads only its `hands`.
    """

    options: Any
    """An instance of the game's subclass of `GameOptions`."""
    seats: int = USUAL_SEATS

    name: ClassVar[str]
    rule_set: ClassVar[str] = "house"
    version: ClassVar[int] = 1
    seat_counts: ClassVar[tuple[int, ...]]
    opening_total: ClassVar[int] = 0
    highest_wins: ClassVar[bool]

    move_type: ClassVar[Any]
    """The union of the game's moves, tagged by `type`."""
    mask_type: ClassVar[Any] = Answered
    """The union of all that `mask` returns."""
    view_type: ClassVar[type[Shape]]
    announcements: ClassVar[tuple[str, ...]] = ()
    """The `kind` of each announcement that the game makes."""
    refusals: ClassVar[Mapping[str, str]]
    """Each code of an `IllegalMove`, with a sentence that may name its parameters."""

    @abstractmethod
    def deal(self, dealing: Dealing) -> DealT: ...

    @abstractmethod
    def to_act(self, deal: DealT) -> tuple[Seat, ...]:
        """Returns the seats that must act, in seat order. There are none once the deal is over."""

    @abstractmethod
    def legal_moves(self, deal: DealT, seat: Seat) -> Sequence[MoveT]:
        """Lists the moves of a seat that is to act."""

    @abstractmethod
    def apply(self, deal: DealT, seat: Seat, move: MoveT) -> DealT:
        """Returns the deal after a move by a seat that is to act, or raises `IllegalMove`."""

    @abstractmethod
    def outcome(self, deal: DealT) -> Outcome | None: ...

    @abstractmethod
    def view(self, deal: DealT, seat: Seat | None) -> ViewT:
        """Returns what the seat may see, or a watcher if it is None. Never build this by blanking parts of the deal."""

    @abstractmethod
    def preview(self, view: ViewT, seat: Seat, cards: Cards) -> Preview[MoveT]:
        """Says what the seat could do with exactly these cards, held or not, in at most `MOST_OPTIONS` ways."""

    def lists_every_move(self, deal: DealT, seat: Seat) -> bool:
        return True

    def in_window(self, deal: DealT) -> bool:
        """Tells whether several seats are being asked at once. A window is one step, and has a shorter clock."""
        return False

    def mask(self, move: MoveT) -> Shape | None:
        """Returns what other seats see in place of the move, or None if it is public.

        `ANSWERED` marks a secret answer in a window. This is not given the deal, since stored entries are read alone.
        """
        return None

    def disclose(self, deal: DealT, move: MoveT) -> Disclosure:
        """Says what a move that is about to be made will show."""
        return Disclosure()

    def face_up(self, deal: DealT) -> Cards:
        """Returns the cards that a new deal shows to everyone."""
        return ()

    def announce(self, before: DealT, after: DealT) -> Sequence[Announcement]:
        return ()

    def announce_deal(self, deal: DealT) -> Sequence[Announcement]:
        return ()

    @property
    def deck(self) -> Cards:
        return PACK

    @property
    def deals(self) -> int:
        """How many deals make a match."""
        return int(self.options.deals)

    @property
    def package(self) -> str:
        """The name of the package that holds the game's data files."""
        return str(import_module(type(self).__module__).__package__)

    @property
    def moves(self) -> TypeAdapter[MoveT]:
        """Reads and writes the game's moves as JSON."""
        return adapter_for(self.move_type)

    def parse_move(self, data: object) -> MoveT:
        """Checks untrusted, decoded JSON as strictly as the API checks a move. Raises `ValidationError`."""
        return self.moves.validate_json(json.dumps(data), strict=True)

    def dealing(self, seed: bytes, number: int, totals: tuple[int, ...]) -> Dealing:
        return Dealing(number, totals, shuffle(self.deck, seed, f"deal-{number}"), seed)

    def places(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Ranks the seats from 1. Equal totals share a place."""
        ranked = sorted(totals, reverse=self.highest_wins)
        return tuple(ranked.index(total) + 1 for total in totals)

    def lead(self, scores: Sequence[int], seat: Seat) -> float:
        """Returns by how much the seat did better than the others' average."""
        above = scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
        return above if self.highest_wins else -above

    def explain(self, refusal: Reason) -> str:
        return self.refusals[refusal.code].format_map(refusal.params)


AnyRules = Rules[Any, Any, Any]


@cache
def adapter_for(move_type: Any) -> TypeAdapter[Any]:
    return TypeAdapter(move_type)
