"""Takes the database back to an earlier dump under running processes, as a failover to a lagging replica would."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psycopg

from cardhall.games.match.verification import verify
from tests.chaos.load import Player
from tests.people import ok
from tests.services import Postgres, eventually
from tests.stack import running

GAMES = ("sevens", "sevens", "sevens", "sevens", "liverpool", "liverpool")


def play(player, game, over, made):
    """Picks moves at random, so that play after a rewind differs from what was lost. Whole matches may be lost too."""
    while not over.is_set():
        path = f"/matches/{player.start(game)}"
        while not over.wait(0.05) and (turn := player.ask("GET", f"{path}/turn?timeout=2")).status_code != 404:
            if (match := ok(turn))["status"] != "playing":
                break
            if match["legal_moves"]:
                move = {"step": match["step"], "move": player.random.choice(match["legal_moves"])}
                answer = player.ask("POST", f"{path}/moves", json=move)
                assert answer.status_code in (200, 404, 409, 422), answer.text
                made.append(answer.status_code)


def swap_in(postgres, name, dump):
    with psycopg.connect(postgres.url, autocommit=True) as server:
        server.execute("CREATE DATABASE earlier")
        earlier = f"{postgres.url.rpartition('/')[0]}/earlier"
        subprocess.run([postgres.bin / "pg_restore", "--dbname", earlier], input=dump, check=True)
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")
        server.execute(f"ALTER DATABASE earlier RENAME TO {name}")


def rewind(times):
    """Returns how many logs were verified."""
    with Postgres() as postgres, running(postgres.url, webs=2, workers=2) as stack, ThreadPoolExecutor(6) as threads:
        url, over, made = stack.environment["DATABASE_URL"], Event(), []
        players = [Player(stack, number) for number in range(len(GAMES))]
        load = [threads.submit(play, *pair, over, made) for pair in zip(players, GAMES, strict=True)]

        def play_on(moves):
            enough = len(made) + moves
            eventually(lambda: len(made) >= enough or any(playing.done() for playing in load), seconds=180)

        try:
            for number in range(times):
                play_on(30)
                dump = subprocess.check_output([postgres.bin / "pg_dump", "--format=custom", url])
                play_on(10)
                print(f"{number + 1:3}. rewind PostgreSQL", flush=True)
                swap_in(postgres, url.rpartition("/")[2], dump)
                time.sleep(1)
            play_on(120)
        finally:
            over.set()
        for playing in load:
            playing.result()

        matches = [(player, match) for player in players for match in player.lines[0].all_of("/matches")]
        for player, match in matches:
            ok(player.ask("POST", f"/matches/{match['id']}/leave"))
            verify(ok(player.ask("GET", f"/matches/{match['id']}/record")))
        assert "The database has lost entry" in stack.log.read_text()
        failures = [line for line in stack.log.read_text().splitlines() if "Traceback" in line]
        assert not failures, failures[0]
        return len(matches)
