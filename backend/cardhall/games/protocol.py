"""What a game must say about itself. Nothing outside a game's folder knows more than this."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar, cast

from pydantic import TypeAdapter

from cardhall.games.cards import Cards
from cardhall.games.coaching import DealReview, Hint, Note, Verdict
from cardhall.games.dealing import Dealing, Seat, shuffle
from cardhall.games.entries import ANSWERED, Answered, Entry
from cardhall.games.options import GameOptions
from cardhall.games.shapes import Reason, Shape

DealT = TypeVar("DealT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=Shape)

Level = Literal["easy", "medium", "hard"]
MOST_OPTIONS = 20
USUAL_SEATS, MOST_SEATS = 4, 6


class IllegalMove(Exception):
    """A well-formed move that the rules forbid. `code` is a key of the game's `refusals`."""

    def __init__(self, code: str, **params: int | str | list[str]) -> None:
        super().__init__(code)
        self.reason = Reason(code=code, params=params)


class Outcome(NamedTuple):
    scores: tuple[int, ...]
    ending: str


class Announcement(NamedTuple):
    """Something that a move or a deal set off, which gets a line of its own in the log."""

    kind: str
    seat: Seat | None = None
    cards: Cards = ()
    audience: tuple[Seat, ...] | None = None
    """The seats that see its cards, or None if everyone does."""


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
    """This deal's entries as the seat sees them, less others' secret answers, so that their order cannot matter."""
    luck: bytes
    """The only source of chance: seed a `random.Random` with it."""
    options: Any = None
    deals: int = 0
    """How many make the match."""


@dataclass(slots=True)
class Choice(Generic[ViewT, MoveT]):
    """A move that a seat made, forced or not, and what it knew then."""

    seq: int
    sight: Sight[ViewT, MoveT]
    move: MoveT


Bot = Callable[[Sight[ViewT, MoveT]], MoveT]


class Game(ABC, Generic[DealT, MoveT, ViewT]):
    """A game under one set of options and one seat count: `variant` gives it under others.

    A deal is an immutable value of the game's own, which only these methods look into.
    """

    name: str
    rules = "house"
    rules_version = 1
    seat_counts: tuple[int, ...]
    deals: int
    deck: Cards
    opening_total = 0
    highest_wins: bool

    options: Any = GameOptions()
    """An instance of the game's own subclass. One named `deals` sets the length of the match."""
    presets: Mapping[str, GameOptions] = {}

    move_type: Any
    """The union of the game's moves, tagged by `type`."""
    mask_type: Any = Answered
    """The union of what `mask` shows in place of a move."""
    view_type: type[ViewT]
    announcements: tuple[str, ...] = ()
    refusals: Mapping[str, str]
    """Each code of an `IllegalMove`, with a sentence that may name its parameters."""

    bots: Mapping[str, Bot[ViewT, MoveT]]
    """Every level, and any baseline for the arena."""
    mediums: Mapping[int, Bot[ViewT, MoveT]]
    """Every version of Medium. None may ever change, or a Daily's scores would not compare."""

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

    def configure(self, options: Any, seats: int) -> None:
        """Makes a new copy of the game into a variant. Extend it if, say, the deck depends on the seats."""
        self.options, self.seats = options, seats
        self.deals = getattr(options, "deals", self.deals)

    def lists_every_move(self, deal: DealT, seat: Seat) -> bool:
        return True

    def shown(self, deal: DealT, move: MoveT | None) -> Cards:
        """The cards that `move` is about to show without naming them; with None, those dealt face up."""
        return ()

    def announce(self, before: DealT, after: DealT) -> Sequence[Announcement]:
        return ()

    def announce_deal(self, deal: DealT) -> Sequence[Announcement]:
        return ()

    def is_secret(self, move: MoveT) -> bool:
        """Whether the move answers a window in secret. Others learn only that it was made, and bots not even that."""
        return False

    def mask(self, move: MoveT) -> Shape | None:
        """What other seats see in place of the move, or None if it is public."""
        return ANSWERED if self.is_secret(move) else None

    def witnesses(self, deal: DealT, move: MoveT) -> tuple[Seat, ...]:
        """The other seats that see whole a masked move, which is about to be made."""
        return ()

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

    def rejudge(self, choices: Sequence[Choice[ViewT, MoveT]], note: Note[MoveT], move: MoveT) -> Verdict:
        """Judge a legal move in place of the last choice, which `note` calls a mistake. It is neither of the note's."""
        return Verdict(grade="unclear")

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

    def variant(self, options: Mapping[str, Any] | None = None, seats: int | None = None) -> Self:
        """The game with these options in place of its own, or for that many. A bad option is a `ValidationError`."""
        chosen = self.options if options is None else type(self.options).model_validate(dict(options))
        return cast(Self, cached_variant(self.edition, chosen, seats or self.seats))

    def nearest_seats(self, wanted: int) -> int:
        return min(self.seat_counts, key=lambda count: abs(count - wanted))

    def restore(self, entry: Entry) -> Entry:
        """An entry whose move has been through JSON, as it was before."""
        if entry.move is None:
            return entry
        move = self.moves.validate_python(entry.move)
        mask, audience = self.mask(move), entry.audience
        if mask and audience is None and entry.seat is not None:
            audience = (entry.seat,)  # Release 1.0 stored no audience.
        return entry._replace(move=move, secret=self.is_secret(move), audience=audience, mask=mask)

    @cached_property
    def edition(self) -> Self:
        """The game as it stands in the registry. Its variants are copies, and so keep this."""
        return self

    @cached_property
    def seats(self) -> int:
        return self.nearest_seats(USUAL_SEATS)

    @property
    def played_by(self) -> str:
        """The seat counts in words."""
        first, last = min(self.seat_counts), max(self.seat_counts)
        unbroken = 2 < len(self.seat_counts) == last - first + 1
        return f"{first} to {last}" if unbroken else " or ".join(map(str, self.seat_counts))

    @cached_property
    def title(self) -> str:
        return self.name.replace("_", " ").title()

    @cached_property
    def rule_book(self) -> str:
        """The whole rules in Markdown, from `rules.md` beside the class."""
        page = Path(inspect.getfile(type(self))).with_name("rules.md")
        return page.read_text("utf-8") if page.exists() else ""

    @property
    def moves(self) -> TypeAdapter[MoveT]:
        """Reads and writes the game's moves as JSON."""
        return self.edition.move_adapter

    @cached_property
    def move_adapter(self) -> TypeAdapter[MoveT]:
        return TypeAdapter(self.move_type)


AnyGame = Game[Any, Any, Any]


@lru_cache(1024)
def cached_variant(edition: AnyGame, options: GameOptions, seats: int) -> AnyGame:
    if (options, seats) == (edition.options, edition.seats):
        return edition
    game = copy(edition)
    game.configure(options, seats)
    return game
