"""Pairs the programs that wait for a match."""

import random
from datetime import timedelta
from statistics import fmean

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardhall.api.limits import Rate
from cardhall.games.core.rules import USUAL_SEATS
from cardhall.games.game import Game
from cardhall.games.registry import load_game
from cardhall.lib.database import advisory_lock
from cardhall.live.bus import bus
from cardhall.matches import rated
from cardhall.matches.actions import start_match
from cardhall.matches.models import Match, Seat
from cardhall.players.models import Player, lock_players
from cardhall.ratings.models import Seek

EVERY_SECONDS = 0.5
BOTS_AFTER = timedelta(seconds=3)
SEEK_LASTS = timedelta(seconds=15)
"""This is longer than the ten seconds at which a long poll renews its seek."""
TURN_SECONDS = 10

# Every match is stored for good, so a program that is left running must not fill the disk.
MATCHES = Rate("ladder-matches", 200, seconds=24 * 60 * 60)


def seats_in_play(program: Player, game: Game) -> QuerySet[Seat]:
    return program.seats.filter(game=game.name, status="playing", bot="")


@transaction.atomic
def seek(program: Player, game: Game) -> Seat | Seek:
    """Returns the program's seat in a match, or else its place in the queue."""
    lock_players(program)
    if seat := seats_in_play(program, game).first():
        return seat
    MATCHES.check(program.id)
    return Seek.objects.update_or_create(player=program, game=game.name, defaults={"seen_at": timezone.now()})[0]


def renew(waiting: Seek) -> bool:
    """Returns False if the seek has been answered."""
    return bool(Seek.objects.filter(id=waiting.id).update(seen_at=timezone.now()))


def pair_due() -> None:
    while Seek.objects.exists() and pair_next():
        pass


@transaction.atomic
def pair_next() -> bool:
    """Starts a match for the program that has waited longest among those whose table is ready."""
    advisory_lock("pairing")
    now = timezone.now()
    Seek.objects.filter(seen_at__lt=now - SEEK_LASTS).delete()
    if Match.objects.filter(kind="ladder", status="playing").count() >= settings.LADDER_MATCHES:
        return False
    seeks = list(Seek.objects.filter(player__banned=False).select_related("player").order_by("id"))
    for first in seeks:
        by_owner = {each.player.owner_id: each for each in reversed(seeks) if each.game == first.game}
        group = sorted(by_owner.values(), key=lambda each: each.id)[:USUAL_SEATS]
        if len(group) == USUAL_SEATS or abs(now - first.since) >= BOTS_AFTER:
            start(load_game(first.game), group)
            return True
    return False


def start(game: Game, seeks: list[Seek]) -> None:
    """Does nothing if one of the programs has just been banned or deleted."""
    wanted = Player.objects.filter(id__in=[each.player_id for each in seeks], banned=False)
    programs = list(wanted.select_for_update(no_key=True).order_by("id"))
    if len(programs) < len(seeks):
        return
    bots = rated.require_scale(game).bots_near(fmean(rated.rating_of(program, game) for program in programs))
    sitters: list[Player | str] = [*programs, *bots[: USUAL_SEATS - len(programs)]]
    random.shuffle(sitters)
    start_match(game, sitters, kind="ladder", turn_seconds=TURN_SECONDS, **rated.policy(game))
    for each in seeks:
        bus.publish_on_commit(each.channel)
        each.delete()
        MATCHES.count(each.player_id)
