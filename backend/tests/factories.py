"""Rows, matches and tables for tests that run in this process, where bots move only when told to.

Matches and tables are made by the product's own actions, since only those keep a row true to its log.
"""

import datetime

import factory

from cardhall.accounts.models import Account
from cardhall.daily import attempts
from cardhall.daily.models import Attempt, Daily
from cardhall.games.registry import load_game
from cardhall.matches.actions import start_match
from cardhall.matches.models import Match
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player
from cardhall.tables.actions import join, open_table
from cardhall.tables.locks import locked_table
from cardhall.tables.models import Table
from cardhall.tables.visits import Visit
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


class MatchFactory(factory.Factory):
    """A match among players and bots' levels, with the bots' first moves made. Other keywords set its policy."""

    class Meta:
        model = Match

    class Params:
        at_table = factory.Trait(kind="table", host=0, idle_days=90)

    game, options, seed = "sevens", None, 0
    sitters = factory.List([factory.SubFactory(PlayerFactory), "medium", "medium", "medium"])

    @classmethod
    def _create(cls, model_class, game, options, sitters, seed, **policy):
        match = start_match(load_game(game).variant(options), sitters, seed_of(seed), **policy).match
        advance(match.id)
        return model_class.objects.get(id=match.id)


class TableFactory(factory.Factory):
    """A table that has not started, with the host in seat 0 and the friends after."""

    class Meta:
        model = Table

    game, options, size, friends = "sevens", None, None, ()
    host = factory.SubFactory(PlayerFactory)

    @classmethod
    def _create(cls, model_class, game, options, size, host, friends, **settings):
        table = open_table(load_game(game).variant(options, size), host, **settings)
        for friend in friends:
            with locked_table(table) as locked:
                join(Visit.of(locked, friend))
        return model_class.objects.get(id=table.id)


def player_of(person):
    return Player.objects.get(id=person.id)


def seat(*sitters, **more):
    """Makes a match among API clients and bots' levels, and names it as the API does: {"id": …}."""
    players = [sitter if isinstance(sitter, str) else player_of(sitter) for sitter in sitters]
    return {"id": str(MatchFactory(sitters=players, **more).id)}


def at_table(*sitters, **more):
    return seat(*sitters, at_table=True, **more)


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
