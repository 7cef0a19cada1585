"""Standing orders on the server. `tests/games/test_orders.py` has what each game's choose."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardhall.matches import log, orders, sweeper, turns
from cardhall.matches.models import Match, Move, Seat
from cardhall.matches.state import MatchState
from cardhall.matches.writer import change_match
from tests.factories import at_table, play_on
from tests.people import ok, refusal
from tests.tables.scenes import go_away

DAY = 86_400


@pytest.fixture
def people(guest, time_passes, monkeypatch):
    monkeypatch.setattr(sweeper, "queue", lambda *_: False)
    return [guest(name) for name in "ABCD"]


@pytest.fixture
def serve(time_passes):
    def serve(seconds=3):
        time_passes(seconds=seconds)
        sweeper.sweep()

    return serve


@pytest.fixture
def window(people):
    """A Liverpool match in a buy window, and the first person who is asked."""
    match = at_table(*people, game="liverpool", turn_seconds=DAY)
    asked = people[play_on(match, until=lambda position: position.in_window).position.to_act[0]]
    return asked, asked.look(match)


def order(person, match, **orders):
    return person.put(f"/matches/{match['id']}/orders", json=orders)


def own_moves(person, match):
    entries = person.all_of(f"/matches/{match['id']}/log", after=match["seq"])
    return [(each["move"]["type"], each["by"]) for each in entries if each["move"] and each["seat"] == match["seat"]]


@pytest.mark.parametrize("wanted", [True, False])
def test_a_listed_card_is_bought_and_any_other_passed_once_after_a_pause(window, serve, wanted):
    asked, match = window
    ok(order(asked, match, buy=[match["view"]["discard"].lower()] * wanted))
    serve(0.8)
    assert own_moves(asked, match) == []
    log.recent.positions.clear()  # The server has restarted.
    serve(1.8)
    turns.advance(match["id"])
    serve()
    assert own_moves(asked, match) == [("buy" if wanted else "pass", "token")]


def test_orders_are_private_and_their_moves_look_like_the_players_own(people, serve):
    match = at_table(*people)
    state = play_on(match, until=lambda position: len(position.legal_moves(position.to_act[0])) == 1)
    mover = people[seat := state.position.to_act[0]]
    other, before = people[seat - 1], people[seat - 1].look(match)
    ok(order(mover, match, forced=True))
    assert other.look(match) == before
    assert not ok(other.get(f"/matches/{match['id']}/orders"))["forced"]
    serve()
    (entry,) = other.all_of(f"/matches/{match['id']}/log", after=before["seq"])
    assert (entry["seat"], entry["by"], other.look(match)["seats"][seat]["by_token"]) == (seat, "token", True)
    assert entry["seq"] in log.deals_of_own_moves(Seat.objects.get(number=seat))


def test_a_browsers_orders_move_as_the_browser_does(visitor, serve, people):
    me = visitor().open_session()
    match = at_table(me, "easy", "easy", "easy")
    play_on(match, until=lambda position: len(position.legal_moves(0)) == 1)
    match = me.look(match)
    ok(order(me, match, forced=True))
    serve(0)  # With nobody to deceive, there is no pause.
    assert [by for _, by in own_moves(me, match)] == ["player"]


def test_null_asks_again_and_a_buy_order_ends_with_its_round(window, serve):
    asked, match = window
    ok(order(asked, match, buy=[]))
    assert ok(order(asked, match, buy=None))["buy"] is None
    serve()
    assert own_moves(asked, match) == []
    assert ok(order(asked, match, buy=["10h"], forced=True))["buy"] == ["TH"]
    play_on(match, until=lambda position: position.number == 2)
    later = ok(asked.get(f"/matches/{match['id']}/orders"))
    assert (later["buy"], later["forced"], later["given"]) == (None, True, True)
    assert ok(order(asked, match, buy=["TH"], seq=match["seq"]))["buy"] is None


def test_a_move_made_by_hand_first_is_not_made_again(window, serve):
    asked, match = window
    ok(order(asked, match, buy=[]))
    asked.move(match, {"type": "buy"})
    serve()
    assert own_moves(asked, match) == [("buy", "token")]


def test_an_order_that_is_withdrawn_while_a_worker_plans_it_is_not_made(window, serve, time_passes, monkeypatch):
    asked, match = window
    ok(order(asked, match, buy=[]))
    time_passes(seconds=3)

    def withdraw_first(seen, change):
        monkeypatch.setattr(turns, "change_match", change_match)
        ok(order(asked, match))
        return change_match(seen, change)

    monkeypatch.setattr(turns, "change_match", withdraw_first)
    turns.advance(match["id"])
    assert own_moves(asked, match) == []


def test_an_order_given_while_another_seats_move_is_being_written_is_not_forgotten(window, people):
    asked, match = window
    seen = MatchState.read(match["id"])
    ok(order(asked, match, buy=[]))
    other = seen.position.to_act[1]
    change_match(seen, lambda writer: writer.play(other, writer.position.legal_moves(other)[0], "player"))
    assert Match.objects.get().due_at <= timezone.now() + orders.LONGEST_PAUSE


def test_an_order_comes_before_the_clock_if_the_worker_is_late(window, serve):
    asked, match = window
    ok(order(asked, match, buy=[match["view"]["discard"]]))
    serve(2 * DAY)
    serve(0)
    assert own_moves(asked, match) == [("buy", "token")]
    assert Move.objects.filter(by="clock").exists()


def test_the_pause_differs_from_step_to_step(window):
    state, now = MatchState.read(window[1]["id"]), timezone.now()
    position, pauses = state.position, set()
    for step in range(20):
        state.position = position._replace(step=step)
        pauses.add(orders.time_to_move(state, state.seats[0], now) - now)
    assert timedelta(seconds=0.9) <= min(pauses) < max(pauses) - timedelta(seconds=0.5) <= timedelta(seconds=2)


def test_orders_rest_while_their_player_is_away_and_go_when_they_leave(window, serve):
    asked, match = window
    ok(order(asked, match, buy=[]))
    assert ok(asked.get("/me/export"))["matches"][0]["orders"]["buy"] == []
    go_away(match, match["seat"])
    serve()
    assert [by for _, by in own_moves(asked, match)] == ["bot"]
    ok(asked.post(f"/matches/{match['id']}/leave"))
    assert not Seat.objects.filter(orders__isnull=False).exists()
    assert refusal(order(asked, match, forced=True)) == (403, "left_match")


@pytest.mark.parametrize(
    ("body", "refused", "field"),
    [
        ({"buy": ["7X"]}, (400, "malformed"), "buy.0"),
        ({"buy": "7H"}, (400, "malformed"), "buy"),
        ({"buy": ["7H"] * 200}, (400, "malformed"), "buy"),
        ({"forced": "yes"}, (400, "malformed"), "forced"),
        ({"win": True}, (400, "malformed"), "win"),
        ({"seq": 999}, (400, "malformed"), "seq"),
        ({"believe": True}, (422, "no_such_order"), "believe"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause_and_changes_nothing(window, body, refused, field):
    asked, match = window
    ok(order(asked, match, pass_unhelpful=True))
    response = order(asked, match, **body)
    assert (refusal(response), response.json()["params"]["field"]) == (refused, field)
    assert ok(asked.get(f"/matches/{match['id']}/orders"))["pass_unhelpful"]


def test_a_finished_match_takes_no_orders(people):
    play_on(match := at_table(*people, options={"deals": 1}))
    assert refusal(order(people[0], match, forced=True)) == (409, "match_over")


@pytest.mark.parametrize("only", [True, False], ids=["keep", "call"])
def test_among_people_no_order_shows_whether_a_drawn_card_fits(people, serve, only):
    def has_come(position):
        types = [move.type for move in position.legal_moves(position.deal.turn)]
        return "keep" in types and (types == ["keep"] if only else "call" in types)

    match = at_table(*people, game="macao", options={"play_drawn": True, "deals": 12})
    drawer = people[play_on(match, until=has_come).position.to_act[0]]
    match = drawer.look(match)
    ok(order(drawer, match, forced=True, call=True))
    serve()
    assert own_moves(drawer, match) == []
