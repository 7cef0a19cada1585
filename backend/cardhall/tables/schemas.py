"""A table as the API shows it."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from cardhall.api.responses import Page
from cardhall.games.options import Options
from cardhall.games.picture import Sitter
from cardhall.games.shapes import Shape
from cardhall.live.feeds import AsJsonText, Heartbeat, HeartbeatEvent
from cardhall.live.presence import Presence, PresenceEvent
from cardhall.matches.models import Match
from cardhall.matches.openapi import named, stream_item, tagged
from cardhall.matches.reactions import Reaction, ReactionEvent
from cardhall.matches.schemas import MatchSeat, names_of, seats_at
from cardhall.matches.views.access import GameName
from cardhall.players.models import Player
from cardhall.tables import models, watchers
from cardhall.tables.messages import Message, MessageEvent


class TableSeat(Sitter):
    face: int | None
    """The number of a person's portrait."""
    number: int
    wins: int
    """Matches won here by this sitter's own play. A shared first place counts for each."""


class RemovedPlayer(Shape):
    id: UUID
    name: str


class TableWatcher(Shape):
    id: UUID
    name: str


WATCHERS_NAMED = 20


def why_unseated(table: models.Table, player: Player) -> str | None:
    if player in table.removed.all():
        return "removed"
    if table.match_in_play and player.seats.filter(match=table.match, left=True).exists():
        return "left"
    return "moved" if table.match_in_play and player.handovers.filter(seat__match=table.match).exists() else None


class Table(Shape):
    """A table, as anyone who has its code may see it."""

    code: str
    invite_url: str
    game: GameName
    options: Options
    size: int
    """How many seats it has."""
    status: Literal["waiting", "playing"]
    """It waits before its first match, and again after each."""
    seats: tuple[TableSeat, ...]
    """Those that are taken, clockwise. Starting closes any gaps, so that these are the match's seats."""
    seat_counts: tuple[int, ...]
    """How many may play."""
    seat: int | None
    """The number of the caller's seat."""
    unseated: str | None
    """Why the caller has lost their seat: they were `removed`, they `left` the match in play, or their seat `moved`."""
    host: int | None
    """The number of the host's seat. Null once everyone has left."""
    host_gone: bool
    """The host has made no request and had no stream open for a minute. Anyone seated may act as host."""
    anyone_may_start: bool
    """Anyone seated may add bots and start: the host is gone, or a full table or a rematch has waited for a minute."""
    removed: tuple[RemovedPlayer, ...]
    """Those who may not sit down until the host lets them back in. Empty for a caller with no seat."""
    listed: bool
    """Anyone can find it in the lobby. It always has a clock, and a newcomer takes a bot's place."""
    joinable: bool
    """A newcomer would get a seat: at once or, during a listed table's match, at its next deal."""
    watchers_allowed: bool
    watching: bool
    """The caller has no seat, and may read its matches."""
    queued: bool
    """The caller is watching until a bot's seat is theirs, at a new deal."""
    watchers: tuple[TableWatcher, ...]
    """The first 20 of those seen in the last minute. Empty for a caller who neither sits nor watches."""
    watcher_count: int
    turn_seconds: int | None
    match_id: UUID | None
    """The match in play or, between matches, the last one."""
    matches_played: int
    expires_at: datetime | None
    """Any change puts it off. Null while a match is in play."""

    @classmethod
    def of(cls, table: models.Table, player: Player | None, invite_url: str) -> "Table":
        chair, playing = table.chair_of(player), table.match_in_play is not None
        chairs = list(table.chairs.all())
        watcher = watchers.visit(player, table=table) if player and not chair else None
        present = watchers.present(table.watchers.all() if chair or watcher else table.watchers.none())
        named = list(present.values_list("player_id", "player__name")[:WATCHERS_NAMED])
        has_room = len(chairs) < table.size or (table.listed and any(each.bot for each in chairs))
        joinable = watchers.seat_is_coming(table) if playing else has_room
        return cls(
            code=table.code,
            invite_url=invite_url,
            game=table.game,
            options=Options.model_validate(table.options),
            size=table.size,
            status="playing" if playing else "waiting",
            seats=tuple(
                TableSeat(
                    name=name,
                    bot=each.bot or None,
                    face=each.player.face if each.player else None,
                    number=each.number,
                    wins=each.wins,
                )
                for each, name in zip(chairs, names_of(chairs), strict=True)
            ),
            seat_counts=table.seat_counts,
            seat=chair.number if chair else None,
            host=table.host.number if table.host else None,
            unseated=why_unseated(table, player) if player and not chair else None,
            host_gone=table.host_gone,
            anyone_may_start=table.anyone_may_start,
            removed=tuple(RemovedPlayer(id=each.id, name=each.name) for each in table.removed.all() if chair),
            listed=table.listed,
            joinable=joinable,
            watchers_allowed=table.watchers_allowed,
            watching=watcher is not None,
            queued=bool(watcher and watcher.queued_at and playing and joinable),
            watchers=tuple(TableWatcher(id=id, name=name) for id, name in named),
            watcher_count=present.count() if len(named) == WATCHERS_NAMED else len(named),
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


class PastMatch(Shape):
    """A match that was played to its end at a table. The caller may read its frames and its record."""

    id: UUID
    game: str
    options: Options
    created_at: datetime
    ended_at: datetime
    seats: tuple[MatchSeat, ...]
    seat: int | None
    """The caller's, if they played."""
    totals: tuple[int, ...]
    places: tuple[int, ...]

    @classmethod
    def of(cls, match: Match, player: Player) -> "PastMatch":
        assert match.ended_at
        seats = list(match.seats.all())
        own = [seat for seat in seats if seat.player_id == player.id]
        return cls(
            id=match.id,
            game=match.game,
            options=Options.model_validate(match.options),
            created_at=match.created_at,
            ended_at=match.ended_at,
            seats=seats_at(seats, match.seq),
            seat=min(own, key=lambda seat: bool(seat.bot)).number if own else None,
            totals=match.totals,
            places=match.edition.places(match.totals),
        )


class TableEvent(Shape):
    """The whole table: once on connecting, and again whenever it changes."""

    event: Literal["table"]
    data: Annotated[Table, AsJsonText]


TablePage = named("TablePage", Page, Table)
PastMatchPage = named("PastMatchPage", Page, PastMatch)
TableStreamEvent = tagged(
    "TableStreamEvent", "event", [TableEvent, PresenceEvent, HeartbeatEvent, ReactionEvent, MessageEvent]
)
TableStreamItem = stream_item("TableStreamItem", TableStreamEvent, Table, Presence, Heartbeat, Reaction, Message)
