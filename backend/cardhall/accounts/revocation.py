"""Which credentials each account event revokes. docs/players/accounts.md has the same table.

A session has no foreign key to its player, so each is checked on use: it is invalid once the password has changed, or
its guest has become an account. A ban only suspends sessions and tokens, so they work again when it is lifted.
"""

from collections.abc import Callable
from typing import Literal

from django.contrib.sessions.models import Session
from django.db import transaction

from cardhall.accounts.models import AdminAccess, TransferCode
from cardhall.lib.database import lock_rows
from cardhall.live.bus import bus
from cardhall.players.models import Player
from cardhall.tables.players import end_seat_links

Event = Literal["sign_out", "guest_signs_in", "password_change", "password_reset", "ban", "erasure"]
Ending = Callable[[Player, str | None], object]


def this_session(player: Player, session_key: str | None) -> None:
    """Also deletes the session's admin access and push subscription, and any with no session or token."""
    Session.objects.filter(session_key=session_key).delete()
    player.subscriptions.filter(session=None, token=None).delete()


def sign_in_tokens(player: Player, _: str | None) -> None:
    player.tokens.filter(name="").delete()


def named_tokens(player: Player, _: str | None) -> None:
    player.tokens.exclude(name="").delete()


def program_tokens(player: Player, _: str | None) -> None:
    for program in player.programs.all():
        program.tokens.all().delete()
        recheck_streams(program)


def seat_links(player: Player, _: str | None) -> None:
    end_seat_links(player)


def transfer_code(player: Player, _: str | None) -> None:
    TransferCode.objects.filter(player=player).delete()


def subscriptions(player: Player, _: str | None) -> None:
    player.subscriptions.all().delete()


def other_subscriptions(player: Player, session_key: str | None) -> None:
    player.subscriptions.exclude(session__isnull=False, session=session_key).delete()


def admin_access(player: Player, _: str | None) -> None:
    AdminAccess.objects.filter(account__player=player).delete()


ENDS: dict[Event, list[Ending]] = {
    "sign_out": [this_session],
    # Anyone else who holds the guest's credentials has not proved that they know the password.
    "guest_signs_in": [sign_in_tokens, seat_links, transfer_code, other_subscriptions],
    "password_change": [sign_in_tokens, seat_links, subscriptions, admin_access],
    # The account may have been compromised, and the intruder could have created named tokens.
    "password_reset": [sign_in_tokens, named_tokens, program_tokens, seat_links, subscriptions, admin_access],
    "ban": [seat_links, transfer_code, subscriptions, admin_access],
    "erasure": [sign_in_tokens, named_tokens, seat_links, transfer_code, subscriptions, admin_access],
}


@transaction.atomic
def revoke(player: Player, event: Event, session_key: str | None = None) -> None:
    """`session_key` identifies the browser in which the event happened."""
    lock_rows(Player.objects.filter(id=player.id))
    for end in ENDS[event]:
        end(player, session_key)
    recheck_streams(player)


def recheck_streams(player: Player) -> None:
    bus.publish_on_commit(player.channel)
