"""A table as the API shows it."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from cardhall.api.answering import Page
from cardhall.games.picture import Sitter
from cardhall.games.shapes import Shape
from cardhall.live.feeds import AsJsonText, HeartbeatEvent
from cardhall.live.presence import PresenceEvent
from cardhall.matches.documented import named, tagged
from cardhall.matches.shapes import BOT_NAMES
from cardhall.matches.views.access import GameName
from cardhall.players.models import Player
from cardhall.tables import models


class TableSeat(Sitter):
    number: int
    wins: int
    """Matches won from this seat. A shared first place counts for each."""

    @classmethod
    def of(cls, chair: models.Chair) -> "TableSeat":
        name = chair.player.name if chair.player else BOT_NAMES[chair.number % len(BOT_NAMES)]
        return cls(name=name, bot=chair.bot or None, number=chair.number, wins=chair.wins)


class Table(Shape):
    """A table, as anyone who has its code may see it."""

    code: str
    invite_url: str
    game: GameName
    status: Literal["waiting", "playing"]
    """It waits before its first match, and again after each."""
    seats: tuple[TableSeat, ...]
    """Those that are taken, clockwise. Starting closes any gaps, so that these are the match's seats."""
    seat_counts: tuple[int, ...]
    """How many may play."""
    seat: int | None
    """The number of the caller's seat."""
    host: int | None
    """The number of the host's seat. Null once everyone has left."""
    turn_seconds: int | None
    match_id: UUID | None
    """The match in play or, between matches, the last one."""
    matches_played: int
    expires_at: datetime | None
    """Any change puts it off. Null while a match is in play."""

    @classmethod
    def of(cls, table: models.Table, player: Player | None, invite_url: str) -> "Table":
        chair, playing = table.chair_of(player), table.match_in_play is not None
        return cls(
            code=table.code,
            invite_url=invite_url,
            game=table.game,
            status="playing" if playing else "waiting",
            seats=tuple(map(TableSeat.of, table.chairs.all())),
            seat_counts=table.seat_counts,
            seat=chair.number if chair else None,
            host=table.host.number if table.host else None,
            turn_seconds=table.turn_seconds,
            match_id=table.match_id,
            matches_played=table.matches_played,
            expires_at=None if playing else table.expires_at,
        )


class SeatLink(Shape):
    url: str
    """For a browser. The secret is in its fragment, which browsers do not send."""
    secret: str
    """Shown only this once."""
    seat: int
    expires_at: datetime


class TableEvent(Shape):
    """The whole table: once on connecting, and again whenever it changes."""

    event: Literal["table"]
    data: Annotated[Table, AsJsonText]


TablePage = named("TablePage", Page, Table)
TableStreamEvent = tagged("TableStreamEvent", "event", [TableEvent, PresenceEvent, HeartbeatEvent])
