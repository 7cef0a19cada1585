"""What follows when a browser signs in or out, or a password or address changes, by whichever route."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest

from cardhall.accounts.merge import merge
from cardhall.accounts.models import Account
from cardhall.accounts.moderation import recheck_streams
from cardhall.players.callers import GUEST_KEY, guest_of, player_of
from cardhall.players.models import Player


@receiver(user_logged_in)
def bring_guest_along(request: HttpRequest, user: Account, **_: Any) -> None:
    if guest := guest_of(request):
        # Another request of this browser's must find the account as soon as the guest has gone.
        request.session.save()
        merge(guest, player_of(user))
    request.session.pop(GUEST_KEY, None)


@receiver(user_logged_out)
def end_streams(request: HttpRequest, user: Account | None, **_: Any) -> None:
    player = player_of(user) if user else guest_of(request)
    # Django ends the session only after this signal, so a stream that checked now would still find it valid.
    request.session.flush()
    if player:
        recheck_streams(player)


@receiver(post_save, sender=Account)
def shut_out_the_old_password(instance: Account, **_: Any) -> None:
    """Django ends the other browsers' sessions. Tokens that were got by signing in go with them."""
    changed = instance._password is not None  # type: ignore[attr-defined]
    if changed and (player := Player.objects.filter(user=instance).first()):
        player.tokens.filter(name="").delete()
        recheck_streams(player)


@receiver(post_save, sender=Account)
def forget_the_old_address(instance: Account, **_: Any) -> None:
    """allauth keeps a copy of the address given at sign-up, and would honour a reset asked for by it."""
    EmailAddress.objects.filter(user=instance).exclude(email=instance.email).delete()
