"""What a page of a day, a month or a ladder costs as the field grows tenfold: `python -m benchmarks.leaderboard`.

It runs on PostgreSQL and Redis servers of its own. Pages are requested from the application in this process, so
that the fixed cost of a network and a web server does not hide the difference.
"""

import logging
import os
import time
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

import httpx

from cardhall.cli.setup import set_up
from tests.people import Person, ok
from tests.services import Postgres, Redis

SIZES = (10_000, 100_000)
ROUNDS = 150
MOST_RATIO = 2


def fill(size: int) -> tuple[str, str]:
    """Creates a Daily's entries. Returns its leaderboard's path, and the token of a player deep in its largest ties."""
    from django.db import connection

    from cardhall.daily import days, leaderboard
    from cardhall.daily.models import AccuracyTally, Attempt, Tally
    from cardhall.games.registry import load_game
    from cardhall.matches.models import Match
    from cardhall.players.models import Player, issue_token

    # A rank is a sum over scores, so the game whose scores spread widest is the harder case.
    game = load_game("liverpool")
    daily, luck = days.make(game, days.today() - SIZES.index(size) * days.DAY), Random(size)
    first_id = Attempt.objects.count() + 1
    attempts = [
        Attempt(
            id=first_id + number,
            daily=daily,
            player=Player(name=f"Player {number}"),
            match=Match(game=game.name, rules_version=1, medium_version=1, status="finished"),
            signed_up=True,
            in_time=True,
            score=250 if luck.random() < 0.3 else abs(round(luck.gauss(250, 100))),
            priced=True,
            accuracy=70.0 if luck.random() < 0.3 else luck.randint(0, 1000) / 10,
            by_token=luck.random() < 0.3,
            listed=luck.random() > 0.1,  # The rest stand for guests, bans and strikes.
        )
        for number in range(size)
    ]
    for attempt in attempts:
        leaderboard.set_keys(attempt)
    Player.objects.bulk_create((attempt.player for attempt in attempts), batch_size=5000)
    Match.objects.bulk_create((attempt.match for attempt in attempts), batch_size=5000)
    Attempt.objects.bulk_create(attempts, batch_size=5000)
    counts = Counter((attempt.score or 0, attempt.by_token) for attempt in attempts if attempt.listed)
    Tally.objects.bulk_create(
        Tally(
            daily=daily, score=score, by_token=by_token, entries=entries, deal_sums=[score * entries] * game.rules.deals
        )
        for (score, by_token), entries in counts.items()
    )
    counts = Counter((leaderboard.tenths_of(attempt), attempt.by_token) for attempt in attempts if attempt.listed)
    AccuracyTally.objects.bulk_create(
        AccuracyTally(daily=daily, tenths=tenths, by_token=by_token, entries=entries)
        for (tenths, by_token), entries in counts.items()
    )
    connection.cursor().execute("ANALYZE")
    tie = [each for each in attempts if (each.score, each.accuracy) == (250, 70) and each.listed and not each.by_token]
    return f"/daily/{game.name}/{daily.date}/leaderboard", issue_token(tie[len(tie) // 2].player)[1]


def fill_month(size: int, me: Any) -> tuple[str, int]:
    """Creates those players' monthly totals. Returns the page's path, and the cursor of `me`, in the largest tie."""
    from django.db import connection

    from cardhall.daily import days, paging
    from cardhall.daily.models import Attempt, Contest, StarTally, Total
    from cardhall.daily.periods import Period

    month, luck = Period.holding("month", days.today() - 31 * SIZES.index(size) * days.DAY), Random(size)
    contest = Contest.objects.create(game="all", length="month", first=month.first, all_clients=False)
    totals = []
    for number, player in Attempt.objects.filter(daily=me.attempts.get().daily).values_list("id", "player_id"):
        # Totals range up to the most that 20 days of six games can earn, since a rank sums over distinct totals.
        stars = 300 if player == me.id or luck.random() < 0.3 else luck.randint(1, 12_000)
        key = paging.sort_key(-stars, number)
        totals.append(Total(contest=contest, player_id=player, stars=stars, played=1, by_token=False, sort_key=key))
    Total.objects.bulk_create(totals, batch_size=5000)
    counts = Counter(total.stars for total in totals)
    StarTally.objects.bulk_create(StarTally(contest=contest, stars=stars, players=counts[stars]) for stars in counts)
    connection.cursor().execute("ANALYZE")
    return f"/standings/all/month?date={month.first}", me.totals.get().sort_key


def fill_ladder(size: int, me: Any) -> tuple[str, int]:
    """Rates those players in a game. Returns its ladder's path, and the cursor of `me`, in the largest tie."""
    from django.db import connection

    from cardhall.daily import paging
    from cardhall.daily.models import Attempt
    from cardhall.ratings.models import Rating, RatingTally

    game, luck, ratings = ("sevens", "durak")[SIZES.index(size)], Random(size), []
    for number, player in Attempt.objects.filter(daily=me.attempts.get().daily).values_list("id", "player_id"):
        mean = 1500 if player == me.id or luck.random() < 0.3 else round(luck.gauss(1500, 200))
        listing = {"ladder": "people", "sort_key": paging.sort_key(-mean, number)}
        by_token = player != me.id and luck.random() < 0.3
        ratings.append(Rating(player_id=player, game=game, mean=mean, variance=40**2, by_token=by_token, **listing))
    Rating.objects.bulk_create(ratings, batch_size=5000)
    RatingTally.objects.bulk_create(
        RatingTally(game=game, ladder="people", rating=mean, by_token=by_token, entries=entries)
        for (mean, by_token), entries in Counter((round(each.mean), each.by_token) for each in ratings).items()
    )
    connection.cursor().execute("ANALYZE")
    return f"/ladders/{game}", me.ratings.get().sort_key


def askers(application: Any, size: int) -> dict[str, Callable[[], Any]]:
    from cardhall.players.models import Token

    path, token = fill(size)
    me = Person(transport=httpx.WSGITransport(application)).use_token(token, "")
    mine = Token.objects.latest("created_at").player.attempts.get()
    assert ok(me.get(path))["me"]["out_of"] > size / 2
    month, cursor = fill_month(size, mine.player)
    assert ok(me.get(month))["me"]["rank"] > size / 2
    ladder, rung = fill_ladder(size, mine.player)
    assert ok(me.get(ladder))["me"]["rank"] > size / 5
    return {
        "a ladder's top": lambda: ok(me.get(ladder)),
        "a ladder's top, all clients": lambda: ok(me.get(ladder, params={"clients": "all"})),
        "a ladder's page deep in the tie": lambda: ok(me.get(ladder, params={"cursor": rung})),
        "a month's top": lambda: ok(me.get(month)),
        "a month's page deep in the tie": lambda: ok(me.get(f"{month}&cursor={cursor}")),
        "the top": lambda: ok(me.get(path)),
        "the top, all clients": lambda: ok(me.get(path, params={"clients": "all"})),
        "a page deep in the tie": lambda: ok(me.get(path, params={"cursor": mine.sort_key})),
        "the top by accuracy": lambda: ok(me.get(path, params={"by": "accuracy"})),
        "the top by accuracy, all clients": lambda: ok(me.get(path, params={"by": "accuracy", "clients": "all"})),
        "deep in the tie by accuracy": lambda: ok(me.get(path, params={"by": "accuracy", "cursor": mine.accuracy_key})),
    }


def milliseconds(call: Callable[[], Any]) -> float:
    started = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - started)


def measure() -> float:
    from django.core.management import call_command
    from django.core.wsgi import get_wsgi_application

    call_command("migrate", verbosity=0)
    small, large = (askers(get_wsgi_application(), size) for size in SIZES)
    ratios: list[float] = []
    for page in small:
        # The two sizes are timed alternately, so that other load on the machine affects both alike.
        pairs = [(milliseconds(small[page]), milliseconds(large[page])) for _ in range(ROUNDS)]
        few, many = (median(times) for times in zip(*pairs, strict=True))
        ratios.append(many / few)
        print(f"{page}: {few:.1f} ms at {SIZES[0]:,} entries, {many:.1f} ms at {SIZES[1]:,}, ratio {many / few:.2f}")
    return max(ratios)


def main() -> int:
    with Postgres() as postgres, Redis() as redis:
        os.environ.update(DATABASE_URL=postgres.url, REDIS_URL=redis.url, CARDHALL_SECRET_KEY=os.urandom(32).hex())
        set_up()
        logging.disable(logging.INFO)
        worst = measure()
    print(f"Worst ratio: {worst:.2f} (target: at most {MOST_RATIO})")
    return worst > MOST_RATIO


if __name__ == "__main__":
    raise SystemExit(main())
