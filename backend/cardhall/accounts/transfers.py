"""Codes that sign another browser in as the same guest. They are typed, since no link opens an iPhone web app."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from cardhall.accounts.merge import merge
from cardhall.accounts.models import TransferCode
from cardhall.accounts.refusals import UnknownTransferCode
from cardhall.api.limits import Rate, guessing
from cardhall.players.models import Player, digest_of, lock_players
from cardhall.tables.codes import new_code, read_code

LENGTH = 12
LASTS = timedelta(minutes=10)
GUESSES = Rate("transfer-guesses", 100, seconds=600)


@transaction.atomic
def make_code(guest: Player) -> tuple[str, datetime]:
    """Returns a new code, which replaces the guest's previous one, and its expiry time."""
    lock_players(guest)
    code, expires_at = new_code(LENGTH), timezone.now() + LASTS
    TransferCode.objects.update_or_create(player=guest, defaults={"digest": digest_of(code), "expires_at": expires_at})
    return code, expires_at


def redeem(text: str, address: str, newcomer: Player | None, session_key: str | None) -> Player:
    """Returns the code's guest, after merging `newcomer` into them."""
    now = timezone.now()
    # A code that expires too far ahead was made while the system clock was wrong.
    live = TransferCode.objects.filter(expires_at__gt=now, expires_at__lt=now + 2 * LASTS)
    live = live.filter(player__user=None, player__banned=False)
    with guessing((GUESSES, address)), transaction.atomic():
        found = live.filter(digest=digest_of(read_code(text, LENGTH) or "")).select_related("player").first()
        if found and found.player == newcomer:
            return found.player  # Typing the code as the guest who made it does not use it up.
        if found:
            lock_players(found.player, *filter(None, [newcomer]))
        if found and found.delete()[0]:
            if newcomer:
                merge(newcomer, found.player, session_key)
            return found.player
        raise UnknownTransferCode
