"""The benchmarks, par and the best possible score, which take too long to work out in a request."""

from typing import Any, get_args

from django.db import transaction

from cardhall.daily.attempts import deal
from cardhall.daily.models import Daily
from cardhall.games.arena.par import accuracy_in, benchmark, best_possible
from cardhall.games.bots.base import Level
from cardhall.games.match.position import Position
from cardhall.matches.models import Match
from cardhall.matches.writer import locked_match


def next_due(tried: list[int]) -> Daily | None:
    """Prefers Dailies with no par to those that lack only benchmarks, of which there may be years' worth."""
    due = Daily.objects.filter(benchmarks__isnull=True).exclude(id__in=tried)
    return due.filter(par=None).order_by("date").first() or due.order_by("-date").first()


def play_as(daily: Daily, level: Level) -> dict[str, Any]:
    game, medium = daily.edition, daily.medium_version
    line = benchmark(game, bytes.fromhex(daily.seed), medium, game.bots.at_level(level, medium))
    deals = [result.scores[0] for result in line[-1].results]
    return {"level": level, "score": line[-1].totals[0], "deals": deals, "accuracy": accuracy_in(line)}


def work_out(daily: Daily) -> None:
    played = {level: play_as(daily, level) for level in get_args(Level)}
    line = best_possible(daily.edition, bytes.fromhex(daily.seed), daily.medium_version) if daily.par is None else None
    stored = Daily.objects.filter(id=daily.id)
    with transaction.atomic():
        # Another worker may have got there first. A par that players have seen stays, even if Hard has changed.
        stored.filter(benchmarks__isnull=True).update(benchmarks=list(played.values()))
        if stored.filter(par=None).update(par=played["hard"]["score"]) and line:
            stored.update(best_possible=line[-1].totals[0], best_match=store(daily, line))


def store(daily: Daily, line: list[Position]) -> Match:
    """Stores the best line as a shared match, which is secret until the close and then replays like any other."""
    with locked_match(deal(daily, "best").match.id) as writer:
        writer.change_seat(writer.state.seats[0], shared=True)
        for entry in (position.entry for position in line):
            if entry.kind == "move" and entry.seat is not None:
                writer.play(entry.seat, entry.move, "bot")
    return writer.match
