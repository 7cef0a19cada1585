"""The shapes of `schemas` as tagged unions over every game, for the OpenAPI document."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import Field, RootModel, create_model
from typing_extensions import TypeAliasType

from cardhall.api.responses import Page
from cardhall.games.core import rules
from cardhall.games.core.log import By
from cardhall.games.core.shapes import Shape
from cardhall.games.match import record
from cardhall.games.match.picture import SeenEntry, SeenFrame
from cardhall.games.registry import games
from cardhall.lib.problems import problem
from cardhall.live.feeds import AsJsonText, Heartbeat, HeartbeatEvent
from cardhall.live.presence import Presence, PresenceEvent
from cardhall.matches.reactions import Reaction, ReactionEvent
from cardhall.matches.schemas import LiveMatch, MatchSummary

# These types are put together from the registry as the program runs, which mypy cannot follow.
literal: Any = Literal
alias: Any = TypeAliasType
GENERATED = {"generated": True}


def named(name: str, generic: Any, arguments: Any, doc: str | None = None, **fields: Any) -> Any:
    """Returns a named subclass of a generic shape, with its type arguments filled in."""
    return create_model(
        name, __base__=generic[arguments], __doc__=doc, __cls_kwargs__=GENERATED if fields else {}, **fields
    )


@cache
def with_moves(generic: Any, move_type: Any) -> Any:
    """Returns the shape of a request's body for these moves, under the generic shape's own name."""
    return named(generic.__name__, generic, move_type)


def tagged(name: str, tag: str, members: Iterable[Any], doc: str | None = None) -> Any:
    return named(name, RootModel, Annotated[reduce(or_, members), Field(discriminator=tag)], doc)


def stream_item(name: str, event: Any, *data: Any) -> Any:
    doc = "An event with its name, or its `data` alone, which is what some generated clients yield."
    return named(name, RootModel, reduce(or_, data, event), doc)


Move = alias("Move", reduce(or_, (game.rules.move_type for game in games().values())))
Masks: Any = reduce(or_, (game.rules.mask_type for game in games().values()))

Match = tagged(
    "Match",
    "game",
    (
        named(
            f"{name.title().replace('_', '')}Match",
            LiveMatch,
            (game.rules.view_type, game.rules.move_type),
            game=literal[name],
        )
        for name, game in games().items()
    ),
    "One seat's picture of a match.",
)


class MoveEntry(SeenEntry):
    kind: Literal["move"]
    seat: int
    move: Move | Masks  # type: ignore[valid-type]
    by: By | None
    """`bot` in a person's seat is a stand-in. Null for another seat's move that is masked."""
    at: datetime


class OtherEntry(SeenEntry):
    move: None
    by: None
    at: datetime


class DealEntry(OtherEntry):
    """Cards were dealt."""

    kind: Literal["deal"]


class SeatEntry(OtherEntry):
    """A seat took a hint, went away, came back, was left for good, or was given to another person."""

    kind: Literal["hint", "seat_away", "seat_back", "seat_left", "seat_given"]
    seat: int


ANNOUNCED = literal[(*(kind for game in games().values() for kind in game.rules.announcements), "abandoned")]
AnnouncementEntry = create_model(
    "AnnouncementEntry",
    __base__=OtherEntry,
    __doc__="Something that a move or a deal set off, such as a buy window's outcome, or that the match was abandoned.",
    __cls_kwargs__=GENERATED,
    kind=ANNOUNCED,
)

Entry = tagged("Entry", "kind", [MoveEntry, DealEntry, SeatEntry, AnnouncementEntry], "A line of the log.")
Frame = named("Frame", SeenFrame, (Entry, Match))
Preview = named("Preview", rules.Preview, Move)
Record = named("Record", record.Record, Move, "A match that is over, whole. `cardhall verify` checks it.")

MatchPage = named("MatchPage", Page, MatchSummary)
EntryPage = named("EntryPage", Page, Entry)
FramePage = named("FramePage", Page, Frame)


class MatchEvent(Shape):
    """The whole match: once on connecting, and again if it changes without an entry, as its clock may."""

    event: Literal["match"]
    data: Annotated[Match, AsJsonText]  # type: ignore[valid-type]


class FrameEvent(Shape):
    event: Literal["frame"]
    id: str
    """The entry's `seq`."""
    data: Annotated[Frame, AsJsonText]  # type: ignore[valid-type]


StreamEvent = tagged("StreamEvent", "event", [MatchEvent, FrameEvent, HeartbeatEvent, PresenceEvent, ReactionEvent])
StreamItem = stream_item("StreamItem", StreamEvent, Match, Frame, Heartbeat, Presence, Reaction)

RULE_REFUSALS = [
    problem(422, code, detail) for game in games().values() for code, detail in game.rules.refusals.items()
]
