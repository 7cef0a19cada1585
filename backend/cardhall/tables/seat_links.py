"""One-time links that move a seat: to its player's other browser, or from an away player to a newcomer."""

import secrets
from datetime import timedelta

from django.utils import timezone

from cardhall.matches import seats
from cardhall.matches.actions import require_room
from cardhall.matches.refusals import AlreadySeated, SeatNotAway
from cardhall.matches.state import MatchState
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player, digest_of
from cardhall.tables.actions import require_chair, require_table_room
from cardhall.tables.models import IDLE_DAYS, Chair, SeatLink, Table
from cardhall.tables.refusals import UnknownSeatLink

# A player's own link is kept against the day that their browser forgets them. The host's is for use now.
OWN_LINK_LASTS = timedelta(days=IDLE_DAYS)
GIVEN_LINK_LASTS = timedelta(hours=1)


def make_link(table: Table, player: Player, number: int | None) -> tuple[SeatLink, str]:
    """A link that replaces the last of its kind, and its secret, which cannot be shown again."""
    own = require_chair(table, player)
    given = number is not None and number != own.number
    chair = away_chair(table, player, number) if given and number is not None else own
    secret = secrets.token_urlsafe(24)
    expires_at = timezone.now() + (GIVEN_LINK_LASTS if given else OWN_LINK_LASTS)
    link, _ = chair.links.update_or_create(
        given=given, defaults={"digest": digest_of(secret), "expires_at": expires_at}
    )
    return link, secret


def away_chair(table: Table, host: Player, number: int) -> Chair:
    if table.match_in_play:
        state = MatchState.read(table.match_in_play.id)
        seats.require_host(state, state.visited_by(host))
        if (chair := table.chair_at(number)) and state.seats[number].away:
            return chair
    raise SeatNotAway


def claim(table: Table, player: Player, secret: str) -> None:
    live = SeatLink.objects.filter(chair__table=table, expires_at__gt=timezone.now())
    if not (link := live.filter(digest=digest_of(secret)).first()):
        raise UnknownSeatLink
    chair = link.chair
    if chair.player_id == player.id:
        return  # Opened where it was made, it is not used up.
    if table.chair_of(player):
        raise AlreadySeated
    require_table_room(player)
    if chair.player and not player.name and not link.given:
        player.name, player.chosen_face = chair.player.name, chair.player.face
        player.save(update_fields=["name", "chosen_face"])

    if table.match_in_play:
        require_room(player)
        if link.given:
            table.chairs.filter(id=chair.id).update(wins=0)
        with locked_match(table.match_in_play.id) as writer:
            move = seats.hand_over if link.given else seats.pass_on_seat
            move(writer, writer.state.seats[chair.number], player)
    elif link.given:
        raise SeatNotAway
    else:
        chair.pass_to(player)
