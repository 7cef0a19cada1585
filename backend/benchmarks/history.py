"""Whether history costs more as a player's matches mount up: `python -m benchmarks.history`."""

import time
from statistics import median
from typing import Any

import psycopg

from benchmarks.load import Person, milliseconds_since
from tests.people import ok
from tests.scenes import table_on
from tests.services import Postgres
from tests.stack import running

FEW, MANY = 1_000, 10_000
MOST_TIMES = 2
SAMPLE = 100

# This copies one finished match with its seats. The log is not copied, since a page of history never reads it.
COPY = """
WITH copies AS (
  INSERT INTO matches_match
  SELECT (jsonb_populate_record(m, jsonb_build_object('id', gen_random_uuid()))).*
  FROM matches_match m, generate_series(1, %(copies)s) WHERE m.id = %(id)s RETURNING id
)
INSERT INTO matches_seat
SELECT (jsonb_populate_record(s, fresh.columns)).*
FROM matches_seat s JOIN (
  SELECT number, jsonb_build_object('id', nextval('matches_seat_id_seq'), 'match_id', copies.id) AS columns
  FROM copies, generate_series(0, 3) number
) fresh USING (number) WHERE s.match_id = %(id)s
"""


def veteran(stack: Any, matches: int) -> tuple[Person, dict[str, str]]:
    """Makes a player with that many matches, the oldest tenth of them Liverpool. Also returns the pages to time."""
    person = stack.guest()
    with psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as database:
        for game, count in ("liverpool", matches // 10), ("sevens", matches - matches // 10):
            model = table_on(stack, person, "medium", "medium", "medium", game=game, play_until={"deal": 99})
            database.execute(COPY, {"id": model["id"], "copies": count - 1})
        database.execute("VACUUM ANALYZE")
        [[middle]] = database.execute("SELECT max(id) / 2 FROM matches_seat")
    assert sum(game["played"] for game in ok(person.get("/me/statistics"))["games"]) == matches
    return person, {
        "The first page": "/matches",
        "A page halfway back": f"/matches?cursor={middle}",
        "The first page of a game last played long ago": "/matches?game=liverpool",
        "Statistics": "/me/statistics",
    }


def cost(person: Person, path: str) -> float:
    sent = time.perf_counter()
    response = person.get(path)
    taken = milliseconds_since(sent)
    assert "games" in ok(response) or len(ok(response)["results"]) == 25
    return taken


def main() -> int:
    missed = False
    with Postgres() as postgres, running(postgres.url, workers=0) as small, running(postgres.url, workers=0) as large:
        (few, pages), (many, deeper) = veteran(small, FEW), veteran(large, MANY)
        for name in pages:
            # The two are timed alternately, so that other load on the machine affects both alike.
            pairs = [(cost(few, pages[name]), cost(many, deeper[name])) for _ in range(SAMPLE)]
            before, after = map(median, zip(*pairs, strict=True))
            print(f"{name}: {before:.1f} ms at {FEW:,}, {after:.1f} ms at {MANY:,}: {after / before:.2f} times")
            missed |= name != "Statistics" and after / before > MOST_TIMES
    print(f"Target: a page of history costs at most {MOST_TIMES} times as much")
    return missed


if __name__ == "__main__":
    raise SystemExit(main())
