"""Signs a player up. A guest keeps their `Player`, and with it their history."""

from contextlib import suppress

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from cardhall.accounts.mail import queue_confirmation
from cardhall.accounts.models import Account
from cardhall.accounts.moderation import rename
from cardhall.accounts.refusals import UsernameTaken, WeakPassword
from cardhall.accounts.revocation import revoke
from cardhall.api.limits import Rate, address
from cardhall.daily.players import rank_open_attempts
from cardhall.lib.problems import Banned, TooOften
from cardhall.players.callers import player_of
from cardhall.players.models import Player
from cardhall.ratings import ladder

SIGN_UPS = Rate("sign-ups", 200, seconds=600)


def sign_up(request: HttpRequest, username: str, password: str, email: str, guest: Player | None) -> Account:
    if guest and guest.banned:
        raise Banned
    account = Account(username=username, email=email)
    try:
        validate_password(password, account)
    except ValidationError as error:
        raise WeakPassword(error.messages[0], rule=error.error_list[0].code, field="password") from None
    SIGN_UPS.spend(address(request))
    account.set_password(password)
    with transaction.atomic():
        try:
            account.save()
        except IntegrityError:
            raise UsernameTaken(field="username") from None
        if guest and Player.objects.filter(id=guest.id, user=None).update(user=account):
            revoke(guest, "guest_signs_in", request.session.session_key)
            rank_open_attempts(player_of(account))
            ladder.reconsider(player_of(account))
        rename(player_of(account), username)
        with suppress(TooOften):
            queue_confirmation(account, get_language_from_request(request))
    return account
