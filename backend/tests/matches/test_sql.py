"""The plain SQL on the path of a move does as the ORM would."""

from django.db import connection
from django.forms import model_to_dict

from cardhall.matches.log import rows_between
from cardhall.matches.models import Match, Move
from cardhall.matches.state import seats_of
from cardhall.matches.turns import advance
from tests.factories import play_on, seat


def test_rows_read_and_written_plainly_equal_the_orms(me):
    match = play_on(seat(me, "easy", "easy", "easy"), until=lambda position: position.number == 3).match
    assert model_to_dict(match) == model_to_dict(Match.objects.get())
    moves = sorted(rows_between(match.id, 1, 100), key=lambda move: move.seq)
    assert list(map(model_to_dict, moves)) == list(map(model_to_dict, Move.objects.order_by("seq")[1:100]))
    players = {seat.number: seat.player and seat.player.name for seat in seats_of(match.id)}
    assert players == {0: "Me", 1: None, 2: None, 3: None}


def test_a_move_takes_three_trips_to_postgresql(me, django_assert_num_queries, django_capture_on_commit_callbacks):
    match = seat(me, "easy", "easy", "easy")
    with django_capture_on_commit_callbacks(execute=True):
        me.move(me.look(match))
        advance(match["id"])
        match = me.look(match)
    # The token, the match with its seats, and the write. On SQLite that is two statements within a savepoint.
    with django_assert_num_queries(3 if connection.vendor == "postgresql" else 6):
        me.move(match)
