"""Changes to a member's standing: arriving, sitting, watching and leaving. The table must be locked."""

import uuid
from typing import Any

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from cardhall.lib.database import keep_first
from cardhall.live.bus import bus
from cardhall.matches.models import Handover, Seat
from cardhall.matches.roles import Standing
from cardhall.players.models import Player
from cardhall.players.names import disambiguate
from cardhall.tables.models import ONLOOKING, Chair, Entrant, Member, Message, Table

# Past this limit, members with no seat, messages or results are deleted, least recently seen first.
REMEMBERED_A_TABLE = 1000
UNQUEUED = {"queued_at": None, "promised_seat": None}
HAS_WRITTEN = Exists(Message.objects.filter(member=OuterRef("id")))
HAS_PLAYED = Exists(Entrant.objects.filter(member=OuterRef("id")))

MATCH_REASONS = ("left", "moved", "seat_kept")
"""The values of `why_unseated` that hold until the match in play ends."""


def last_id(rows: QuerySet[Any]) -> int:
    return rows.aggregate(last=Max("id"))["last"] or 0


def reopeners() -> QuerySet[Member]:
    """Returns those who may reopen their table: whoever still sits there or, at a private one, was last to play.

    Someone who left earlier could otherwise read the later matches, and as host shut out those who played them.
    """
    later = Entrant.objects.filter(
        season__table=OuterRef("season__table"), bot="", last_match__gt=OuterRef("last_match")
    )
    played_last = Exists(Entrant.objects.filter(~Exists(later), member=OuterRef("id")))
    has_left = Q(played_last, invited=True, table__listed=False) & ~Q(standing="removed")
    return Member.objects.filter(Q(standing="seated") | Q(is_host=True) | has_left, table__matches_played__gt=0)


def arrive(table: Table, player: Player) -> Member:
    """Returns the player's member, to be seated or to watch. A newcomer can read only later messages."""
    member = table.members.filter(player=player).first() or new_member(table, player)
    if not member.is_at_table:
        member.name = name_for(member, player.name)
        if not member.was_freed:
            member.messages_after, member.matches_after = last_id(table.messages.all()), last_hidden_match(table)
    if member.why_unseated not in ("freed", *MATCH_REASONS):
        member.why_unseated = ""
    member.invited, member.seen_at = True, timezone.now()
    member.save()
    return member


def new_member(table: Table, player: Player) -> Member:
    forgettable = table.members.filter(~HAS_WRITTEN, ~HAS_PLAYED, standing__in=["watcher", "left"], is_host=False)
    keep_first(forgettable, "-seen_at", REMEMBERED_A_TABLE)
    # The id is taken if this player's earlier membership has moved to another browser.
    public_id = uuid.uuid4() if table.members.filter(public_id=player.id).exists() else player.id
    return Member(table=table, player=player, public_id=public_id)


def last_hidden_match(table: Table) -> int:
    """Returns the last history row to hide from a newcomer: all that were played before or while it was listed."""
    return last_id(table.history.exclude(match__status="playing")) if table.listed else table.unlisted_after


def name_for(member: Member, name: str) -> str:
    """Numbers the name if it clashes with that of a member who is at the table or has messages or results there."""
    here = Q(HAS_WRITTEN) | Q(HAS_PLAYED) | Q(standing__in=["seated", *ONLOOKING]) | Q(is_host=True)
    others = member.table.members.filter(here).exclude(id=member.id)
    return disambiguate(others.values_list("name", flat=True), name)


def rename(member: Member, name: str) -> None:
    member.update(name=name_for(member, name))
    matches = member.table.history.values("match")
    Seat.objects.filter(player=member.player_id, match__in=matches).update(name=member.name)
    Handover.objects.filter(player=member.player_id, seat__match__in=matches).update(name=member.name)


def sit(table: Table, member: Member, number: int) -> None:
    """Seats the member, replacing any bot in that seat."""
    table.chairs.filter(number=number, member=None).delete()
    table.chairs.create(number=number, member=member)
    member.update(standing="seated", why_unseated="", **UNQUEUED)


def watch(member: Member) -> None:
    member.update(standing="watcher", **UNQUEUED)


def enqueue(member: Member, promised_seat: int | None = None) -> None:
    member.update(standing="queued", queued_at=timezone.now(), promised_seat=promised_seat)


def depart(table: Table, member: Member, why: str = "", standing: Standing = "left") -> None:
    """Frees the member's seat, if any, and ends their streams of the match. It does not change the host."""
    Chair.objects.filter(member=member).delete()
    member.update(standing=standing, why_unseated=why, **UNQUEUED)
    wake_match(table)


def send_away(table: Table, onlookers: QuerySet[Member], why: str) -> None:
    if onlookers.filter(standing__in=ONLOOKING, is_host=False).update(standing="left", why_unseated=why, **UNQUEUED):
        wake_match(table)


def wake_match(table: Table) -> None:
    if table.match:
        bus.publish_on_commit(table.match.channel)


def make_host(table: Table, member: Member | None) -> None:
    table.members.filter(is_host=True).update(is_host=False)
    if member:
        member.update(is_host=True, seen_at=timezone.now())


def pass_hosting(table: Table, after: int = 0) -> None:
    """Makes the first person clockwise from that seat the host. With nobody seated, the table closes."""
    seated = sorted(table.chairs.exclude(member=None), key=lambda chair: chair.number < after)
    make_host(table, seated[0].member if seated else None)


def inherit(heir: Member, other: Member) -> None:
    """Gives the heir the other's mutes, and the names that they gave."""
    other.named_tables.update(named_by=heir)
    other.named_seasons.update(named_by=heir)
    heir.muted.add(*other.muted.exclude(id=heir.id))
    heir.muted_by.add(*other.muted_by.exclude(id=heir.id))
