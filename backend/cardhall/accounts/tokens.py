"""An account's API tokens: named ones that its owner creates, and unnamed ones that signing in issues."""

from datetime import date, datetime
from uuid import UUID

from django.db import transaction

from cardhall.accounts.refusals import TooManyTokens
from cardhall.accounts.revocation import recheck_streams
from cardhall.games.core.shapes import Shape
from cardhall.players.models import Player, Token, issue_token, lock_players

MOST_OF_EACH_KIND = 50


class TokenSummary(Shape):
    id: UUID
    name: str
    """Empty for a token that a client got by signing in."""
    created_at: datetime
    used_at: datetime | None
    """When it was last used, to the quarter hour."""
    used_on: date | None
    """The same, as a date in UTC."""

    @classmethod
    def of(cls, token: Token) -> "TokenSummary":
        return cls.model_validate(token, from_attributes=True)


@transaction.atomic
def issue_named(player: Player, name: str) -> tuple[Token, str]:
    lock_players(player)
    if player.tokens.exclude(name="").count() >= MOST_OF_EACH_KIND:
        raise TooManyTokens(limit=MOST_OF_EACH_KIND)
    return issue_token(player, name)


def issue_for_sign_in(player: Player) -> str:
    """A program may sign in on every run, so at the limit the oldest token is revoked to make room."""
    for oldest in player.tokens.filter(name="").order_by("-created_at")[MOST_OF_EACH_KIND - 1 :]:
        revoke(oldest)
    return issue_token(player)[1]


@transaction.atomic
def revoke(token: Token) -> None:
    lock_players(token.player)
    token.delete()
    recheck_streams(token.player)
