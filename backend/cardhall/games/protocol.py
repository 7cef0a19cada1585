"""What a game must say about itself. Nothing outside a game's folder knows more than this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import TypeAdapter

from cardhall.games.cards import Cards
from cardhall.games.coaching import DealReview, Hint, Note
from cardhall.games.dealing import Dealing, Seat, shuffle
from cardhall.games.entries import Entry
from cardhall.games.shapes import Reason, Shape

DealT = TypeVar("DealT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=Shape)

Level = Literal["easy", "medium", "hard"]
MOST_OPTIONS = 20


class IllegalMove(Exception):
    """A well-formed move that the rules forbid. `code` is a key of the game's `refusals`."""

    def __init__(self, code: str, **params: int | str | list[str]) -> None:
        super().__init__(code)
        self.reason = Reason(code=code, params=params)


class Outcome(NamedTuple):
    scores: tuple[int, ...]
    ending: str


class Announcement(NamedTuple):
    """Something public that a move set off, which gets a line of its own in the log."""

    kind: str
    seat: Seat | None = None
    cards: Cards = ()


class Preview(Shape, Generic[MoveT]):
    options: list[list[MoveT]]
    """Each option is a list of moves to send in turn."""
    reason: Reason | None = None
    """Why there is no option."""


@dataclass(slots=True)
class Sight(Generic[ViewT, MoveT]):
    """All that a bot, a hint or a review is given."""

    seat: Seat
    deal: int
    totals: tuple[int, ...]
    view: ViewT
    legal_moves: Sequence[MoveT]
    log: Sequence[Entry]
    """This deal's entries, less the secret answers, so that the order of those cannot matter."""
    luck: bytes
    """The only source of chance: seed a `random.Random` with it."""


@dataclass(slots=True)
class Choice(Generic[ViewT, MoveT]):
    """A move that a seat made, forced or not, and what it knew then."""

    seq: int
    sight: Sight[ViewT, MoveT]
    move: MoveT


Bot = Callable[[Sight[ViewT, MoveT]], MoveT]


class Game(ABC, Generic[DealT, MoveT, ViewT]):
    """A deal is an immutable value of the game's own, which only these methods look into."""

    name: str
    rules = "house"
    rules_version = 1
    seat_counts: tuple[int, ...]
    deals: int
    deck: Cards
    opening_total = 0
    highest_wins: bool

    move_type: Any
    """The union of the game's moves, tagged by `type`."""
    view_type: type[ViewT]
    announcements: tuple[str, ...] = ()
    refusals: Mapping[str, str]
    """Each code of an `IllegalMove`, with a sentence that may name its parameters."""

    bots: Mapping[str, Bot[ViewT, MoveT]]
    """Every level, and any baseline for the arena."""
    mediums: Mapping[int, Bot[ViewT, MoveT]]
    """Every version of Medium. Each is frozen, because a Daily's scores compare only while it is."""

    @abstractmethod
    def deal(self, dealing: Dealing) -> DealT: ...

    @abstractmethod
    def to_act(self, deal: DealT) -> tuple[Seat, ...]:
        """The seats still awaited, in seat order: none once the deal is over."""

    @abstractmethod
    def legal_moves(self, deal: DealT, seat: Seat) -> Sequence[MoveT]: ...

    @abstractmethod
    def apply(self, deal: DealT, seat: Seat, move: MoveT) -> DealT:
        """The deal after a move by a seat that may move, or `IllegalMove`."""

    @abstractmethod
    def outcome(self, deal: DealT) -> Outcome | None: ...

    @abstractmethod
    def hands(self, deal: DealT) -> tuple[Cards, ...]: ...

    @abstractmethod
    def view(self, deal: DealT, seat: Seat | None) -> ViewT:
        """List what the seat may see, or with None what a watcher may. Never blank out the rest."""

    @abstractmethod
    def preview(self, view: ViewT, seat: Seat, cards: Cards) -> Preview[MoveT]:
        """What the seat could do with exactly these cards, held or not, in at most `MOST_OPTIONS` ways."""

    def lists_every_move(self, deal: DealT, seat: Seat) -> bool:
        return True

    def shown(self, deal: DealT, move: MoveT | None) -> Cards:
        """The cards that `move` is about to show without naming them; with None, those dealt face up."""
        return ()

    def announce(self, before: DealT, after: DealT) -> Sequence[Announcement]:
        return ()

    def is_secret(self, move: MoveT) -> bool:
        """Whether the other seats learn only that the move was made."""
        return False

    def in_window(self, deal: DealT) -> bool:
        """Whether seats are being asked at once. A window is one step, and has a shorter clock."""
        return False

    def on_timeout(self, sight: Sight[ViewT, MoveT]) -> MoveT:
        return self.bots["medium"](sight)

    def hint(self, sight: Sight[ViewT, MoveT]) -> Hint[MoveT]:
        """Hard's move, and a reason that is true of the position."""
        code = "only_move" if len(sight.legal_moves) == 1 else "hard_prefers"
        return Hint(move=self.bots["hard"](sight), reason=Reason(code=code))

    def review(self, choices: Sequence[Choice[ViewT, MoveT]]) -> DealReview[MoveT]:
        """Judge one seat's moves in one deal, of which there is at least one, in the order made."""
        hints = ((choice, self.hint(choice.sight)) for choice in choices)
        notes = tuple(
            Note[Any](seq=choice.seq, move=choice.move, better=hint.move, reason=hint.reason, mistake=False)
            for choice, hint in hints
            if hint.move != choice.move
        )
        return DealReview(deal=choices[0].sight.deal, notes=notes)

    def best_line(self, deal: DealT, seat: Seat, medium: int) -> Sequence[MoveT] | None:
        """The seat's moves that score best against that version of Medium, if the game can tell. Sees every hand."""
        return None

    def dealing(self, seed: bytes, number: int, totals: tuple[int, ...]) -> Dealing:
        return Dealing(number, totals, shuffle(self.deck, seed, f"deal-{number}"), seed)

    def places(self, totals: Sequence[int]) -> tuple[int, ...]:
        """From 1, with equal totals sharing a place."""
        ranked = sorted(totals, reverse=self.highest_wins)
        return tuple(ranked.index(total) + 1 for total in totals)

    def explain(self, refusal: Reason) -> str:
        return self.refusals[refusal.code].format_map(refusal.params)

    @cached_property
    def moves(self) -> TypeAdapter[MoveT]:
        """Reads and writes the game's moves as JSON."""
        return TypeAdapter(self.move_type)


AnyGame = Game[Any, Any, Any]
