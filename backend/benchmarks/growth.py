"""Whether a move costs more as the deal, or the whole log, grows: `python -m benchmarks.growth`."""

import time
from statistics import median
from typing import Any

import psycopg

from benchmarks.load import Match, Person, gather, milliseconds_since
from tests.services import Postgres
from tests.stack import running

LATE_AGAINST_EARLY, MILLION_AGAINST_TENTH = 1.5, 1.2
SAMPLE = 150

# This inserts copies of one finished match, each with a new id.
COPY = """
WITH copies AS (
  INSERT INTO matches_match
  SELECT (jsonb_populate_record(m, jsonb_build_object('id', gen_random_uuid()))).*
  FROM matches_match m, generate_series(1, %(copies)s) WHERE m.id = %(id)s RETURNING id
)
INSERT INTO matches_move (match_id, seq, deal, kind, seat, step, move, by, cards, at)
SELECT copies.id, seq, deal, kind, seat, step, move, by, cards, at FROM copies, matches_move WHERE match_id = %(id)s
"""


class Table:
    """Four people who make one timed move at a time."""

    def __init__(self, stack: Any, game: str) -> None:
        self.people: list[Person] = [stack.guest(web=seat % len(stack.webs)) for seat in range(4)]
        self.match: Match = self.people[0].look(gather(self.people, game))

    def move(self) -> float:
        person = self.people[self.match["to_act"][0]]
        match = person.look(self.match)
        # Taking each discard and throwing a card back never ends a Liverpool round before its 200th discard.
        dawdling = [
            move for move in match["legal_moves"] if move["type"] in ("pass", "discard") or "discard" in move.values()
        ]
        sent = time.perf_counter()
        self.match = person.move(match, (dawdling or match["legal_moves"])[0])
        return milliseconds_since(sent)


def ratio(name: str, first: Table, second: Table, target: float) -> bool:
    """Times the two tables alternately, so that other load on the machine affects both alike."""
    before, after = map(median, zip(*((first.move(), second.move()) for _ in range(SAMPLE)), strict=True))
    print(f"{name}: {before:.2f} ms, then {after:.2f} ms: {after / before:.2f} times (target: at most {target})")
    return bool(after / before <= target)


def late_in_a_round(stack: Any) -> bool:
    late = Table(stack, "liverpool")
    for _ in range(640):
        late.move()
    met = ratio(
        "Moves 1 to 150 of a Liverpool round, and 641 to 790", Table(stack, "liverpool"), late, LATE_AGAINST_EARLY
    )
    assert late.match["deal"] == 1
    return met


def with_a_log_of(entries: int, stack: Any) -> Table:
    model = Table(stack, "sevens")
    while model.match["status"] == "playing":
        model.move()
    with psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as database:
        database.execute(COPY, {"id": model.match["id"], "copies": entries // model.match["seq"]})
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")
    return Table(stack, "sevens")


def main() -> int:
    with Postgres(fsync=True) as postgres:
        with running(postgres.url, webs=2) as stack:
            met = [late_in_a_round(stack)]
        with running(postgres.url) as small, running(postgres.url) as large:
            tables = with_a_log_of(100_000, small), with_a_log_of(1_000_000, large)
            met += [ratio("With 100,000 entries in the log, and a million", *tables, MILLION_AGAINST_TENTH)]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
