"""A code that makes another browser the same guest. It is typed, since no link opens an iPhone's web app."""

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
    """It replaces the guest's last one."""
    lock_players(guest)
    code, expires_at = new_code(LENGTH), timezone.now() + LASTS
    TransferCode.objects.update_or_create(player=guest, defaults={"digest": digest_of(code), "expires_at": expires_at})
    return code, expires_at


def redeem(text: str, address: str, newcomer: Player | None, session_key: str | None) -> Player:
    """The code's guest, who takes in whatever `newcomer` has played."""
    now = timezone.now()
    # A code dated in the future was made while the clock was wrong, and would last too long.
    live = TransferCode.objects.filter(expires_at__gt=now, expires_at__lt=now + 2 * LASTS)
    live = live.filter(player__user=None, player__banned=False)
    with guessing((GUESSES, address)), transaction.atomic():
        found = live.filter(digest=digest_of(read_code(text, LENGTH) or "")).select_related("player").first()
        if found and found.player == newcomer:
            return found.player  # Typed where it was made, it is not used up.
        if found:
            lock_players(found.player, *filter(None, [newcomer]))
        if found and found.delete()[0]:
            if newcomer:
                merge(newcomer, found.player, session_key)
            return found.player
        raise UnknownTransferCode
