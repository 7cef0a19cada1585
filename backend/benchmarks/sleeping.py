"""Whether matches by the day cost the server anything while they sleep: `python -m benchmarks.sleeping`."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import django

from tests.services import Postgres

FEW, MANY = 100, 10_000
MOST_TIMES = 1.5
ROUNDS, SAMPLE = 10, 30


def fill(count: int) -> None:
    """Copies one match, in which everyone has standing orders and a push subscription, and has been told."""
    from django.core.management import call_command
    from django.db import connection

    from cardhall.games.registry import load_game
    from cardhall.matches.actions import start_match
    from cardhall.matches.models import Match, Seat
    from cardhall.matches.orders import stored_form
    from cardhall.players.models import Player
    from cardhall.push.models import Attention, Subscription
    from cardhall.push.waits import remind_at

    call_command("migrate", verbosity=0)
    game, players = load_game("liverpool"), Player.objects.bulk_create(Player() for _ in range(4 * count))
    Subscription.objects.bulk_create(Subscription(player=player, endpoint=str(player.id)) for player in players)
    model = start_match(game, players[:4], kind="table", turn_seconds=86_400, idle_days=90)
    model.match.notify_at = remind_at(model.match)
    model.match.save()

    def copy(row: Any, **changes: Any) -> Any:
        return type(row)(**{field.attname: getattr(row, field.attname) for field in row._meta.fields} | changes)

    matches = Match.objects.bulk_create(copy(model.match, id=uuid4()) for _ in range(count - 1))
    orders = stored_form(game.orders(forced=True), 1, "player")
    Seat.objects.bulk_create(
        copy(model.seats[place % 4], id=None, match_id=matches[place // 4].id, player_id=player.id, orders=orders)
        for place, player in enumerate(players[4:])
    )
    Attention.objects.bulk_create(
        Attention(seat=seat, told_of=model.match.waiting_since) for seat in Seat.objects.all()
    )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def serve(count: int) -> None:
    """Reads a job's name from each line of input, and prints its median time in milliseconds."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "cardhall.server.settings"
    django.setup()
    fill(count)
    from django.utils import timezone

    from cardhall.matches import outages, sweeper
    from cardhall.matches.models import Match
    from cardhall.push import notifying
    from cardhall.uptime.heartbeat import outage_ended

    def restart() -> None:
        outage_ended.send(None, gap=timedelta(seconds=1), now=timezone.now())
        assert not Match.objects.filter(due_at__lte=timezone.now()).exists()

    jobs: dict[str, Callable[[], None]] = {
        "sweeper": sweeper.sweep,
        "notifier": notifying.sweep,
        "heartbeat": outages.beat,
        "repair": outages.repair_future_times,
        "restart": restart,
    }
    for name in map(str.strip, sys.stdin):
        times = []
        for _ in range(1 if name == "restart" else SAMPLE):
            started = time.perf_counter()
            jobs[name]()
            times.append(time.perf_counter() - started)
        print(1000 * median(times), flush=True)


def compare(database: str, environments: list[dict[str, str]]) -> bool:
    """Times the two halls alternately, so that other load on the machine affects both alike."""
    halls = [
        subprocess.Popen(
            [sys.executable, "-m", "benchmarks.sleeping", str(count)],
            env=os.environ | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for count, environment in zip((FEW, MANY), environments, strict=True)
    ]

    def cost(hall: Any, job: str) -> float:
        print(job, file=hall.stdin, flush=True)
        return float(hall.stdout.readline())

    met = True
    for job in ("sweeper", "notifier", "heartbeat", "repair", "restart"):
        pairs = [[cost(hall, job) for hall in halls] for _ in range(1 if job == "restart" else ROUNDS)]
        few, many = map(median, zip(*pairs, strict=True))
        print(f"{database}, {job}: {few:.2f} ms at {FEW:,}, {many:.2f} ms at {MANY:,}: {many / few:.2f} times")
        met &= job in ("repair", "restart") or many / few <= MOST_TIMES
    for hall in halls:
        hall.communicate()
    return met


def main() -> int:
    with TemporaryDirectory() as few, TemporaryDirectory() as many:
        folders = [{"CARDHALL_DATA": few}, {"CARDHALL_DATA": many}]
        met = [compare("SQLite", folders)]
        with Postgres() as small, Postgres() as large:
            met += [compare("PostgreSQL", [folders[0] | {"DATABASE_URL": each.url} for each in (small, large)])]
    print(f"Target: the sweeper, the notifier and the heartbeat cost at most {MOST_TIMES} times as much")
    return not all(met)


if __name__ == "__main__":
    if sys.argv[1:]:
        serve(int(sys.argv[1]))
    else:
        raise SystemExit(main())
