"""A table as the API shows it."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from cardhall.api.responses import Page
from cardhall.games.core.options import Options
from cardhall.games.core.shapes import Shape
from cardhall.games.match.picture import Sitter
from cardhall.live.feeds import AsJsonText, Heartbeat, HeartbeatEvent
from cardhall.live.presence import Presence, PresenceEvent
from cardhall.matches.models import Match
from cardhall.matches.openapi import named, stream_item, tagged
from cardhall.matches.reactions import Reaction, ReactionEvent
from cardhall.matches.roles import Power, Role
from cardhall.matches.schemas import MatchSeat, names_of, seats_at
from cardhall.matches.views.inputs import GameName
from cardhall.players.models import Player
from cardhall.tables import models, queue
from cardhall.tables.invitations import invite_url
from cardhall.tables.messages import Message, MessageEvent
from cardhall.tables.visits import Visit

WATCHERS_NAMED = 20


class TableSeat(Sitter):
    id: UUID | None
    """The person's `id` at this table. Null for a bot, and for a caller who neither sits nor watches."""
    face: int | None
    """The number of a person's portrait."""
    number: int
    wins: int
    """Matches won here by this sitter's own play. A shared first place counts for each."""
    absent: bool
    """Between matches: unseen for a minute, or by the day for a turn, so that an acting host may free their seat."""


class RemovedPlayer(Shape):
    id: UUID
    name: str


class TableWatcher(Shape):
    id: UUID
    name: str


def why_unseated(visit: Visit) -> str | None:
    match, player = visit.table.match_in_play, visit.player
    if visit.member:
        return visit.member.why_unseated or None
    return "moved" if match and player and player.handovers.filter(seat__match=match).exists() else None


def seats_of(table: models.Table, with_ids: bool) -> tuple[TableSeat, ...]:
    chairs = list(table.chairs.all())
    return tuple(
        TableSeat(
            id=chair.member.public_id if chair.member and with_ids else None,
            name=name,
            bot=chair.bot or None,
            face=chair.player.face if chair.player else None,
            number=chair.number,
            wins=(chair.member or chair).wins,
            absent=bool(chair.member and table.is_absent(chair.member) and not table.match_in_play),
        )
        for chair, name in zip(chairs, names_of(chairs), strict=True)
    )


class Table(Shape):
    """A table, as the caller may see it. To someone whose code has been replaced it shows no people and no match."""

    code: str
    """It changes when the table is unlisted, and when someone is removed from one that is not listed."""
    invite_url: str
    name: str
    """Empty if it has none. A listed table shows it only to those who sit or watch."""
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
    me: UUID | None
    """The caller's `id` at this table, once they have sat or watched. It stays when they change browser or sign in."""
    role: Role
    may: tuple[Power, ...]
    """What the caller's role lets them do now."""
    seat: int | None
    """The number of the caller's seat."""
    unseated: str | None
    """Why the caller has lost their place. They were `removed`, or `left` the match in play. Their seat `moved` to
    someone else, or was `freed`. The seat that they were promised was kept by its player (`seat_kept`). Or they were
    watching, and the table now has `no_watchers` or a `new_code`.
    """
    host: int | None
    """The number of the host's seat. Null while the host has none, and once everyone has left."""
    host_gone: bool
    """The host is `absent`, or is not playing the match in play. Anyone seated is an acting host."""
    anyone_may_start: bool
    """Anyone seated may add bots and start: the host is gone, or a full table or a rematch has waited as long."""
    removed: tuple[RemovedPlayer, ...]
    """Those who may not sit down until the host lets them back in. Empty for a caller with no seat."""
    muted: tuple[UUID, ...]
    """Those whose messages and reactions the caller has chosen not to see. They are still sent."""
    rated: bool
    """Its matches count for ratings. Only accounts may sit, and no seat changes hands during a match."""
    listed: bool
    """Anyone can find it in the lobby. It always has a clock, and a newcomer takes a bot's place."""
    joinable: bool
    """The caller, or if they are seated a newcomer, would get a seat: at once or, during a match, at its next deal."""
    watchers_allowed: bool
    watching: bool
    """The caller has no seat, and may read its matches."""
    queued: bool
    """The caller is watching until a seat is theirs, at a new deal or when the match ends."""
    watchers: tuple[TableWatcher, ...]
    """The first 20 of those seen in the last minute. Empty for a caller who neither sits nor watches."""
    watcher_count: int
    turn_seconds: int | None
    """With a day or more, the table is by the day."""
    starts_when_full: bool
    """Its first match starts when a person takes the last seat."""
    match_id: UUID | None
    """The match in play or, between matches, the last one."""
    matches_played: int
    season: int
    """The number of its current season."""
    expires_at: datetime | None
    """Any change puts it off. Null while a match is in play."""

    @classmethod
    def of(cls, visit: Visit, hall: str) -> "Table":
        table, member, invited, powers = visit.table, visit.member, visit.invited, visit.powers
        playing, code = table.match_in_play is not None, table.code if invited else visit.code
        chair, hosts_chair = visit.chair, table.chair_of(table.host)
        nobody = table.members.none()
        watching = table.members.watching_now() if "watch" in powers else nobody
        watchers = list(watching[:WATCHERS_NAMED])
        removed = table.members.filter(standing="removed").order_by("id") if "play" in powers else nobody
        return cls(
            code=code,
            invite_url=invite_url(hall, code),
            name=table.name if invited and (not table.listed or "talk" in powers) else "",
            game=table.game,
            options=Options.model_validate(table.options),
            size=table.size,
            status="playing" if playing else "waiting",
            seats=seats_of(table, with_ids="talk" in powers) if invited else (),
            seat_counts=table.seat_counts,
            me=member.public_id if member else None,
            role=visit.role,
            may=powers,
            seat=chair.number if chair else None,
            unseated=why_unseated(visit),
            host=hosts_chair.number if hosts_chair and invited else None,
            host_gone=table.host_gone,
            anyone_may_start=not playing and (table.overdue or table.host_gone),
            removed=tuple(RemovedPlayer(id=each.public_id, name=each.name) for each in removed),
            muted=tuple(member.muted.order_by("id").values_list("public_id", flat=True)) if member else (),
            rated=table.rated,
            listed=table.listed,
            joinable=queue.is_joinable(visit),
            watchers_allowed=table.watchers_allowed,
            watching=member is not None and member.standing in models.ONLOOKING,
            queued=member is not None and member.standing == "queued",
            watchers=tuple(TableWatcher(id=each.public_id, name=each.name) for each in watchers),
            watcher_count=watching.count() if len(watchers) == WATCHERS_NAMED else len(watchers),
            turn_seconds=table.turn_seconds,
            starts_when_full=table.starts_itself,
            match_id=table.match_id if invited else None,
            matches_played=table.matches_played,
            season=table.season,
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
            places=match.edition.rules.places(match.totals),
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
