"""Rows and matches for tests that run in this process, where bots move only when told to.

Matches and tables have no factory, since only the write path keeps them true to their logs.
"""

import datetime

import factory

from cardhall.accounts.models import Account
from cardhall.daily import attempts
from cardhall.daily.models import Attempt, Daily
from cardhall.games.registry import games
from cardhall.matches.actions import start_match
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player
from tests.positions import seed_of


class PlayerFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Player

    name = factory.Sequence(lambda number: f"Player {number}")


class AccountFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Account

    username = factory.Sequence(lambda number: f"Member {number}")


class DailyFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Daily

    game, rules, rules_version, medium_version = "sevens", "house", 1, 1
    date = factory.Sequence(lambda number: datetime.date(2031, 1, 1) + datetime.timedelta(days=number))
    seed = factory.Sequence(lambda number: seed_of(number).hex())
    decks = factory.List([])


class AttemptFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Attempt

    daily = factory.SubFactory(DailyFactory)
    player = factory.SubFactory(PlayerFactory)
    match = factory.LazyAttribute(lambda attempt: attempts.deal(attempt.daily, attempt.player).match)


def seat(*sitters, game="sevens", seed=0, **policy):
    """A match among people and bots' levels, with the bots' first moves made. Returns {"id": …}."""
    players = [sitter if isinstance(sitter, str) else Player.objects.get(id=sitter.id) for sitter in sitters]
    match = start_match(games()[game], players, seed_of(seed), **policy).match
    advance(match.id)
    return {"id": str(match.id)}


def at_table(*sitters, **more):
    return seat(*sitters, **{"kind": "table", "host": 0, "idle_days": 90, **more})


def start_clock(match, seconds):
    """At once, where a host's would wait for the next deal."""
    with locked_match(match["id"]) as writer:
        writer.match.turn_seconds = seconds


def play_on(match, until=lambda position: False, level="medium"):
    """Have a bot make every seat's moves, quickly and without HTTP, to the end or until a condition."""
    with locked_match(match["id"]) as writer:
        while writer.position.to_act and not until(writer.position):
            number = writer.position.to_act[0]
            move = writer.position.game.bots[level](writer.position.sight(number))
            writer.play(number, move, "bot" if writer.state.seats[number].bot else "player")
    return MatchState.read(match["id"])
