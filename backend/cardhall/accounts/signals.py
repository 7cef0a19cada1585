"""Signal receivers for signing in and out, and for a changed password or email address."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_save, pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from cardhall.accounts.addresses import mark_confirmed
from cardhall.accounts.merge import merge
from cardhall.accounts.models import Account
from cardhall.accounts.revocation import revoke
from cardhall.players.callers import player_of
from cardhall.players.models import Player
from cardhall.players.sessions import GUEST_KEY, guest_of


@receiver(user_logged_in)
def merge_guest_on_sign_in(request: HttpRequest, user: Account, **_: Any) -> None:
    if guest := guest_of(request):
        # The session is saved first, so that a concurrent request finds the account once the guest is deleted.
        request.session.save()
        merge(guest, player_of(user), request.session.session_key)
    request.session.pop(GUEST_KEY, None)


@receiver(user_logged_out)
def sign_out(request: HttpRequest, user: Account | None, **_: Any) -> None:
    if player := player_of(user) if user else guest_of(request):
        revoke(player, "sign_out", request.session.session_key)


@receiver(pre_save, sender=Account)
def revoke_on_password_change(instance: Account, **_: Any) -> None:
    """A new password that is set without the old one, by a mailed link or by the operator, is a reset."""
    changing = instance.id and instance._password is not None  # type: ignore[attr-defined]
    if changing and (player := Player.objects.filter(user=instance).first()):
        revoke(player, "password_change" if instance.password_was_shown else "password_reset")


@receiver(password_reset)
def confirm_by_reset(user: Account, **_: Any) -> None:
    """A reset link arrives by mail, so using it confirms the address."""
    mark_confirmed(user)


@receiver(post_save, sender=Account)
def forget_the_old_address(instance: Account, **_: Any) -> None:
    """allauth keeps a copy of the address given at sign-up, and would still accept it for a password reset."""
    EmailAddress.objects.filter(user=instance).exclude(email=instance.email).delete()
