"""Par and the best possible score, which take too long to work out in a request."""

from django.db import transaction

from cardhall.daily.attempts import deal
from cardhall.daily.models import Daily
from cardhall.games.par import best_possible, par
from cardhall.games.position import Position
from cardhall.matches.models import Match
from cardhall.matches.writer import locked_match


def work_out(daily: Daily) -> None:
    terms = daily.edition, bytes.fromhex(daily.seed), daily.medium_version
    hard, line = par(*terms), best_possible(*terms)
    with transaction.atomic():
        # Another worker may have got there first.
        if Daily.objects.filter(id=daily.id, par=None).update(par=hard) and line:
            Daily.objects.filter(id=daily.id).update(best_possible=line[-1].totals[0], best_match=store(daily, line))


def store(daily: Daily, line: list[Position]) -> Match:
    """As a shared match, the perfect line is secret until the close, and then replays and verifies like any other."""
    with locked_match(deal(daily, "best").match.id) as writer:
        writer.change_seat(writer.state.seats[0], shared=True)
        for entry in (position.entry for position in line):
            if entry.kind == "move" and entry.seat is not None:
                writer.play(entry.seat, entry.move, "bot")
    return writer.match
