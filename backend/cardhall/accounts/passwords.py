"""Every password is checked here, whether it comes through allauth, the API or the admin."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from cardhall.accounts.models import Account
from cardhall.accounts.refusals import WrongPassword
from cardhall.api.limits import Rate, address
from cardhall.lib.problems import Banned
from cardhall.players.models import Player, digest_of
from cardhall.players.names import fold

LONGEST_PASSWORD = 1024

SIGN_INS = Rate("sign-ins", 600, seconds=600)

# The limit for one address is far below the account's, so that a lone guesser cannot lock the owner out.
GUESSES_FROM_ONE_PLACE = Rate("guesses", 10, seconds=600)
GUESSES_FROM_ANYWHERE = Rate("all-guesses", 100, seconds=3600)


class PasswordBackend(ModelBackend):
    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **_: Any
    ) -> Account | None:
        place, name = address(request) if request else "", digest_of(fold(username or ""))
        guesses = {GUESSES_FROM_ONE_PLACE: f"{place}:{name}", GUESSES_FROM_ANYWHERE: name}
        SIGN_INS.spend(place)
        for rate, who in guesses.items():
            rate.check(who)
        account = super().authenticate(request, username, password)
        if account is None:
            for rate, who in guesses.items():
                rate.spend(who)
        return account

    def get_user(self, user_id: Any) -> Any:
        """Loads the player in the same query, since nearly every request needs both."""
        return next(iter(Account.objects.select_related("player").filter(id=user_id)), None)


def require_password(request: HttpRequest, username: str, password: str) -> Account:
    if account := PasswordBackend().authenticate(request, username, password):
        return account
    raise WrongPassword


def refuse_banned(account: Account) -> None:
    if Player.objects.filter(user=account, banned=True).exists():
        raise Banned(player="account")
