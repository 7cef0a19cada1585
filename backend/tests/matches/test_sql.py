"""The prepared queries on the path of a move do as the ORM would."""

from django.forms import model_to_dict

from cardhall.lib import sql
from cardhall.matches.log import ENTRY_COLUMNS, rows_between
from cardhall.matches.models import Match, Move, Seat
from cardhall.matches.state import MatchState
from tests.factories import play_on, seat


def test_prepared_queries_read_what_the_orm_does(me, guest):
    played = play_on(seat(me, "easy", "easy", "easy"), until=lambda position: position.number == 3).match
    seat("easy", guest("Other"), "easy", game="liverpool")
    states = MatchState.read_many(Match.objects.values_list("id", flat=True))
    for match in Match.objects.all():
        state, seats = states[match.id], Seat.objects.filter(match=match)
        assert vars(state.match) | {"_state": None} == vars(match) | {"_state": None}
        assert list(map(model_to_dict, state.seats)) == list(map(model_to_dict, seats))
        assert [each.player and model_to_dict(each.player) for each in state.seats] == [
            each.player and model_to_dict(each.player) for each in seats
        ]
    stored = Move.objects.filter(match=played).order_by("seq").values_list(*ENTRY_COLUMNS)
    assert sorted(map(tuple, rows_between(played.id, 1, 100))) == list(stored[1:100])


def test_a_prepared_query_keeps_its_constants(me):
    match = Match.objects.get(id=seat(me, "easy", "hard", "easy")["id"])
    hard = sql.prepared(lambda *ids: Seat.objects.filter(match__in=ids).filter(bot="hard").values_list("number"))
    assert list(map(tuple, hard(match.id))) == [(2,)]
