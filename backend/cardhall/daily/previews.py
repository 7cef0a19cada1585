"""Keeps an attempt off the global boards if it is played in a browser that has shown the deals in another attempt.

The browser holds the evidence, as a cookie for each open Daily. So it outlasts signing out and erasure, and the server
stores no link between identities. The cookie holds a digest of the one match that was shown, or else `SEVERAL`.
"""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from rest_framework.request import Request

from cardhall.daily import leaderboard
from cardhall.daily.models import Attempt, Daily
from cardhall.matches.models import Match
from cardhall.matches.state import MatchState
from cardhall.players.callers import caller_if_any
from cardhall.players.models import digest_of

View = Callable[[HttpRequest], HttpResponse]

SEVERAL = "several"


def cookie_name(game: str, day: str) -> str:
    return f"cardhall_daily_{settings.INSTALL_ID}_{game}_{day}"


def mark_of(match: Match) -> str:
    return digest_of(str(match.id))[:16]


def is_previewed(request: Request, daily: Daily, attempt: Attempt | None) -> bool:
    """Returns whether the caller's attempt is off the global boards, or would be if they played it in this browser."""
    if attempt and (attempt.previewed or attempt.score is not None):
        return attempt.previewed
    caller, mark = caller_if_any(request), request.COOKIES.get(cookie_name(daily.game, daily.date.isoformat()))
    if daily.closed or (caller and caller.token):
        return False
    return mark not in (None, attempt and mark_of(attempt.match))


def note_shown(request: Request, state: MatchState, playing: bool, **_: Any) -> None:
    """Only starting or moving costs an attempt its place, so that someone who is warned can go on elsewhere."""
    match, caller = state.match, caller_if_any(request)
    if match.kind != "daily" or not caller or caller.token or caller.player.id != state.seats[0].player_id:
        return
    assert match.reveal_at
    if (time_left := match.reveal_at - timezone.now()).total_seconds() <= 0:
        return
    name, own = cookie_name(match.game, match.origin), mark_of(match)
    held = request.COOKIES.get(name)
    mark = own if held in (None, own) else SEVERAL
    if mark != held:
        request._request.daily_cookie = name, mark, time_left  # type: ignore[attr-defined]
    if playing and mark == SEVERAL:
        unfinished = Attempt.objects.filter(match=match, score=None, previewed=False)
        if unfinished.exists():
            leaderboard.amend(unfinished, previewed=True)


def daily_cookie(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if cookie := getattr(request, "daily_cookie", None):
            name, mark, age = cookie
            response.set_cookie(name, mark, age, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax")
        return response

    return middleware
