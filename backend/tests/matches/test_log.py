from contextlib import suppress

import pytest
from django.db import DatabaseError, IntegrityError, connection, transaction

from cardhall.games.match.position import Position
from cardhall.games.registry import games, load_game
from cardhall.matches import log
from cardhall.matches.models import Deal, Match, Move
from cardhall.matches.state import MatchState
from cardhall.matches.writer import locked_match
from tests.factories import play_on, seat
from tests.positions import opening, seed_of


@pytest.fixture
def match(me):
    return seat(me, "medium", "medium", "medium")


@pytest.mark.parametrize("table", ["matches_move", "matches_deal"])
@pytest.mark.parametrize("statement", ["UPDATE {} SET seq = seq + 1000", "DELETE FROM {}", "WIPE"])
def test_the_database_refuses_to_change_the_log(match, table, statement):
    wipe = "TRUNCATE {}" if connection.vendor == "postgresql" else "INSERT OR REPLACE INTO {0} SELECT * FROM {0}"
    connection.check_constraints()
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute((wipe if statement == "WIPE" else statement).format(table))


def test_a_purge_takes_a_whole_match_and_no_other(me, match):
    other = seat(me, "easy", "easy", "easy")
    log.purge(Match.objects.filter(id=match["id"]))
    connection.check_constraints()
    assert {str(row.match_id) for model in (Move, Deal) for row in model.objects.all()} == {other["id"]}


def test_a_match_cannot_go_and_leave_part_of_its_log(match):
    with transaction.atomic():
        Match.objects.all().delete()
        with pytest.raises(IntegrityError):
            connection.check_constraints()
        transaction.set_rollback(True)


@pytest.mark.parametrize("clash", [{"step": 1}, {"seq": 999}])
def test_one_entry_a_seq_and_one_move_a_seat_and_step(me, match, clash):
    me.move(me.look(match))
    row = Move.objects.filter(kind="move").values().first()
    with pytest.raises(IntegrityError):
        Move.objects.create(**{**row, "id": None, **clash})


@pytest.mark.parametrize("game", games())
def test_all_that_is_cached_equals_a_replay(me, game, django_capture_on_commit_callbacks):
    match = seat(me, "medium", "medium", "medium", game=game)
    for number in (2, 3, 99):
        with django_capture_on_commit_callbacks(execute=True):
            stored = play_on(
                match, until=lambda position, n=number: position.number == n and len(position.log) > 9
            ).match
        replayed = Position.before_deal(stored.edition, bytes.fromhex(stored.seed), 4)
        for entry in log.entries(stored):
            replayed = replayed.after(entry)

        assert (stored.status, stored.seq, stored.deal) == (replayed.status, replayed.seq, replayed.number)
        assert (stored.totals, stored.to_act) == (list(replayed.totals), list(replayed.to_act))
        assert stored.results == [result.model_dump(mode="json") for result in replayed.results]
        assert MatchState.read(stored.id).position == replayed
        log.recent.positions.clear()
        assert MatchState.read(stored.id).position == replayed

    assert [(seat.score, seat.place) for seat in stored.seats.all()] == list(
        zip(replayed.totals, replayed.places, strict=True)
    )
    for deal in stored.deals.all():
        assert tuple(deal.deck.split()) == stored.edition.rules.dealing(replayed.seed, deal.number, ()).deck


def test_a_write_that_is_rolled_back_is_not_remembered(match, django_capture_on_commit_callbacks):
    before = MatchState.read(match["id"]).position
    with django_capture_on_commit_callbacks(execute=True), suppress(RuntimeError), transaction.atomic():
        with locked_match(match["id"]) as writer:
            writer.note("abandoned")
        raise RuntimeError
    assert log.recent.get(writer.match.id) in (None, before)
    assert MatchState.read(match["id"]).position == before


@pytest.mark.once
def test_a_long_log_is_shared_with_the_next_position_and_stays_as_it_was():
    start = opening(load_game("sevens"), seed_of(0))
    for _ in range(999):
        start = start.note("hint", 0, None)
    away, left = start.note("seat_away", 1, None), start.note("seat_left", 2, None)
    back = away.note("seat_back", 1, None)
    assert back.log.shared is start.log.shared
    assert [[entry.kind for entry in each.log[1000:]] for each in (start, away, left, back)] == [
        [],
        ["seat_away"],
        ["seat_left"],
        ["seat_away", "seat_back"],
    ]
    assert (start.entry.kind, len(start.log), next(reversed(start.log))) == ("hint", 1000, start.entry)
