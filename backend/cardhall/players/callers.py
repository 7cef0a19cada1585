"""The player behind a request, and whether their credentials still hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import IntegrityError
from rest_framework.request import Request

from cardhall.api.limits import Rate
from cardhall.games.core.log import By
from cardhall.lib import sql
from cardhall.lib.problems import NotAuthenticated
from cardhall.players.models import Player, Token
from cardhall.players.sessions import GUEST_KEY

owners_of = sql.prepared(
    lambda *ids: Token.objects.filter(id__in=ids).filter(player__banned=False).values_list("id", "player")
)
sessions_of = sql.prepared(lambda *keys: Session.objects.filter(pk__in=keys).values_list("pk", "session_data"))
passwords_of = sql.prepared(
    lambda *ids: Player.objects.filter(id__in=ids).filter(banned=False).values_list("id", "user__password")
)


@dataclass(frozen=True)
class Caller:
    player: Player
    token: Token | None = None
    session_key: str | None = None
    password_hash: str | None = None

    @property
    def by(self) -> By:
        return "token" if self.token else "player"

    @property
    def channel(self) -> str:
        return self.player.channel

    @classmethod
    def valid_among(cls, callers: Sequence[Self]) -> list[Self]:
        by_cookie = [caller for caller in callers if not caller.token]
        owners = dict(owners_of(*{caller.token.id for caller in callers if caller.token}))
        sessions = {key: identity_in(data) for key, data in sessions_of(*{each.session_key for each in by_cookie})}
        passwords = dict(passwords_of(*{caller.player.id for caller in by_cookie}))

        def holds(caller: Caller) -> bool:
            if caller.token:
                return owners.get(caller.token.id) == caller.player.id
            # A session becomes invalid when the password changes, or when its guest signs up elsewhere.
            is_theirs = sessions.get(caller.session_key) == str(caller.player.user_id or caller.player.id)
            return is_theirs and passwords.get(caller.player.id, "") == caller.password_hash

        return list(filter(holds, callers))


@lru_cache(4096)
def identity_in(session_data: str) -> str | None:
    """Returns the id of a stored session's account, or else of its guest."""
    session = Session(session_data=session_data).get_decoded()
    return session.get(SESSION_KEY) or session.get(GUEST_KEY)


def caller_if_any(request: Request) -> Caller | None:
    return request.auth if isinstance(request.auth, Caller) else None


def player_if_any(request: Request) -> Player | None:
    caller = caller_if_any(request)
    return caller.player if caller else None


def caller_of(request: Request) -> Caller:
    if caller := caller_if_any(request):
        return caller
    raise NotAuthenticated


def rate_limited_player(request: Request, rate: Rate) -> Player:
    """Returns the caller's player, after counting this request against their limit."""
    player = caller_of(request).player
    rate.spend(player.id)
    return player


def player_of(account: Any) -> Player:
    """An account that the operator made has no player until it needs one."""
    try:
        return Player.objects.get_or_create(user=account, defaults={"name": account.username})[0]
    except IntegrityError:
        raise NotAuthenticated("This account has just been deleted.") from None
