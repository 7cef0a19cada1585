"""What becomes of a player's tables when they change their name, sign in to an account, or are erased.

Call each with the player locked, inside the transaction that does the rest, before their seats in matches are touched.
"""

from django.db.models import Q, QuerySet

from cardhall.matches.models import Seat
from cardhall.players.models import Player
from cardhall.tables import actions, members, seasons
from cardhall.tables.locks import lock, locked_table
from cardhall.tables.models import Member, Season, SeatLink, Table, TableMatch

# Where a guest and the account that they sign in to are both at a table, the earlier standing here is kept.
PRECEDENCE = ("removed", "seated", "queued", "watcher", "left")


def tables_of(player: Player, *expired: QuerySet[Member]) -> list[Table]:
    """Returns, in lock order, the player's open tables, and any others of theirs that have one of those members."""
    tables = Table.objects.open()
    for some in expired:
        tables |= Table.objects.filter(id__in=some.values("table"), matches_played__gt=0)
    return list(tables.filter(members__player=player).order_by("id"))


def leave_tables(player: Player) -> None:
    """Unseats a banned or erased player, even at expired tables, and removes the names that they gave."""
    for found in tables_of(player, player.table_memberships.filter(Q(standing="seated") | Q(is_host=True))):
        with locked_table(found) as table:
            if member := table.members.filter(player=player).first():
                actions.leave(table, member)
    for named in (Table, Season):
        named.objects.filter(named_by__player=player).update(name="", named_by=None)


def names_given(player: Player) -> list[str]:
    rows = (named.objects.filter(named_by__player=player).exclude(name="") for named in (Table, Season))
    return [name for some in rows for name in some.order_by("id").values_list("name", flat=True)]


def end_seat_links(player: Player) -> None:
    """Deletes the links to the player's own seats, and those that they made as host."""
    hosted = player.table_memberships.filter(is_host=True).values("table")
    links = SeatLink.objects.filter(
        Q(given=False, chair__member__player=player) | Q(given=True, chair__table__in=hosted)
    )
    if links.exists():
        for table in tables_of(player):
            lock(table)
        links.delete()


def rename_at_tables(player: Player, everywhere: bool = False, **_: object) -> None:
    """A member who left or was removed keeps their old name, since renaming would let them write to the table."""
    tables = tables_of(player)
    for found in tables:
        with locked_table(found) as table:
            if (member := table.members.filter(player=player).first()) and (everywhere or member.is_at_table):
                members.rename(member, player.name)
    if everywhere:
        player.table_memberships.exclude(table__in=tables).update(name=player.name)
        renamed = TableMatch.objects.filter(table__in=tables).values("match")
        player.seats.exclude(match__in=renamed).exclude(name="").update(name="")
        player.handovers.exclude(seat__match__in=renamed).update(name="")


def merge_tables(guest: Player, account: Player) -> None:
    for found in tables_of(guest, account.table_memberships.all()):
        with locked_table(found) as table:
            if theirs := table.members.filter(player=guest).first():
                own = table.members.filter(player=account).first()
                merge_into(table, join_members(table, theirs, own) if own else theirs, guest, account)
    guest.table_memberships.exclude(table__members__player=account).update(player=account)


def merge_into(table: Table, member: Member, guest: Player, account: Player) -> None:
    member.update(player=account)
    if table.match_id:
        Seat.objects.filter(match=table.match_id, player=guest).update(player=account)
    if member.is_at_table:
        members.rename(member, account.name)


def join_members(table: Table, guests: Member, own: Member) -> Member:
    """Merges two members. The host stays the host, the account keeps its seat, and otherwise a removal holds."""
    hosting = guests.is_host or own.is_host

    def precedence(member: Member) -> tuple[bool, bool, int]:
        keeps_seat = member is own and member.standing == "seated"
        return not keeps_seat, hosting and member.standing == "removed", PRECEDENCE.index(member.standing)

    kept, other = sorted([own, guests], key=precedence)
    if other.is_host:
        members.make_host(table, kept)
        other.is_host = False
        actions.tell_match_of_host(table)
    actions.leave(table, other)
    kept.refresh_from_db()
    kept.update(wins=kept.wins + other.wins, invited=kept.invited or kept.is_host)
    members.inherit(kept, other)
    seasons.inherit_results(kept, other)
    other.messages.update(member=kept)
    other.delete()
    return kept
