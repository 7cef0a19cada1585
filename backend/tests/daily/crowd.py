"""Ranks a crowd in a test server's Daily, all at once: {"game": "sevens", "date": "2031-03-14", "scores": [96]}."""

import secrets
from datetime import date
from functools import partial

from tests.scenes import at_once


def gather(crowd):
    from cardhall.daily import days
    from cardhall.daily.attempts import deal
    from cardhall.daily.models import Attempt
    from cardhall.games.registry import games
    from cardhall.players.models import Player
    from tests.daily.field import give_score

    daily, finishes = days.daily_on(games()[crowd["game"]], date.fromisoformat(crowd["date"])), []
    for score in crowd["scores"]:
        player = Player.objects.create(name=f"Player {secrets.token_hex(3)}")
        attempt = Attempt.objects.create(daily=daily, player=player, match=deal(daily, player).match, signed_up=True)
        finishes.append(partial(give_score, attempt.match_id, daily.edition, score))
    at_once(*finishes)
