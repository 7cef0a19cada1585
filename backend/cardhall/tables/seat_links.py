"""One-time links that move a seat: to its player's other browser, or from an away player to a newcomer."""

import secrets
from datetime import timedelta

from django.utils import timezone

from cardhall.matches import roles, seats
from cardhall.matches.actions import require_room
from cardhall.matches.refusals import AlreadySeated, NotSeated, SeatNotAway
from cardhall.players.models import Player, digest_of
from cardhall.tables import actions, members, queue, seasons
from cardhall.tables.invitations import live_link
from cardhall.tables.locks import changing_match
from cardhall.tables.models import IDLE_DAYS, Chair, Member, SeatLink, Table
from cardhall.tables.refusals import TableListed, TableRated, UnknownSeatLink
from cardhall.tables.visits import Visit

# A player saves their own link in case their browser loses its cookie. The host's link is for immediate use.
OWN_LINK_LASTS = timedelta(days=IDLE_DAYS)
OWN_LINK_LASTS_BY_DAY = timedelta(days=366)  # One match may take most of that.
GIVEN_LINK_LASTS = timedelta(hours=1)


def make_link(visit: Visit, number: int | None) -> tuple[SeatLink, str]:
    """Returns a link, which replaces the last of its kind, and its secret, which cannot be shown again."""
    chair, given = visit.chair, False
    if number is not None and not (chair and chair.number == number):
        visit.require("give_seat")
        chair, given = away_chair(visit.table, number), True
    if not chair:
        raise NotSeated
    secret = secrets.token_urlsafe(24)
    own_lasts = OWN_LINK_LASTS_BY_DAY if visit.table.time_control.by_day else OWN_LINK_LASTS
    expires_at = timezone.now() + (GIVEN_LINK_LASTS if given else own_lasts)
    link, _ = chair.links.update_or_create(
        given=given, defaults={"digest": digest_of(secret), "expires_at": expires_at}
    )
    return link, secret


def away_chair(table: Table, number: int) -> Chair:
    if table.listed:
        raise TableListed
    if table.rated:
        raise TableRated
    match, chair = table.match_in_play, table.chair_at(number)
    if match and chair and number != match.host and match.seats.filter(number=number, away=True).exists():
        return chair
    raise SeatNotAway


def claim(visit: Visit, secret: str) -> None:
    """The secret is the invitation here, so it does not matter which of the table's codes came with it."""
    table, player = visit.table, visit.player
    assert player
    roles.require(visit.role, "come")
    if not (link := live_link(table, secret)) or not (holder := link.chair.member):
        raise UnknownSeatLink
    if holder.player_id == player.id:
        return  # Opening one's own link does not use it up.
    if visit.chair:
        raise AlreadySeated
    actions.require_table_room(player)
    if table.match_in_play:
        require_room(player)
    if link.given:
        promise_seat(table, away_chair(table, link.chair.number), player)
        link.delete()
    else:
        move_own_seat(visit, holder, link.chair)


def promise_seat(table: Table, chair: Chair, player: Player) -> None:
    """Queues the player to take the seat at the next deal, so that they never see another person's hand."""
    assert table.match
    seats.require_may_take(table.match.seats.get(number=chair.number), player)
    for earlier in table.members.queue().filter(promised_seat=chair.number):
        queue.lapse(table, earlier)
    queue.enqueue(table, members.arrive(table, player), chair.number)


def move_own_seat(visit: Visit, holder: Member, chair: Chair) -> None:
    """A player who is new to the table takes over the holder's `Member`. One who is known there keeps their own."""
    table, player, known = visit.table, visit.player, visit.member
    assert player
    chair.links.all().delete()
    if known and (known.is_at_table or known.messages.exists()):
        sitter = hand_over_seat(table, members.arrive(table, player), holder, chair.number)
    else:
        sitter = move_member(player, holder, known)
    if table.match_in_play:
        with changing_match(table) as writer:
            seat = writer.state.seats[chair.number]
            seats.move_own_seat(writer, seat, player, sitter.name, same_person=sitter == holder)
            if sitter.is_host:
                seats.pass_hosting(writer, seat.number)


def move_member(player: Player, member: Member, earlier: Member | None) -> Member:
    if earlier:
        members.inherit(member, earlier)
        seasons.inherit_results(member, earlier)
        earlier.delete()
    if not player.name:
        player.name, player.chosen_face = member.player.name, member.player.face
        player.save(update_fields=["name", "chosen_face"])
    member.update(player=player, name=member.name or members.name_for(member, player.name), seen_at=timezone.now())
    return member


def hand_over_seat(table: Table, heir: Member, holder: Member, number: int) -> Member:
    queue.take_over(table, heir, number)
    members.inherit(heir, holder)
    heir.update(wins=heir.wins + holder.wins)
    holder.update(wins=0)
    seasons.inherit_results(heir, holder, only=seasons.current(table))
    if holder.is_host:
        members.make_host(table, heir)
    members.rename(heir, heir.player.name)
    return heir
