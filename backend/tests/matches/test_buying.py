"""Buy windows among people: the faults that other card rooms have shipped."""

import re
from datetime import datetime

import pytest

from cardhall.matches.turns import advance
from tests.factories import at_table, play_on, start_clock
from tests.people import ok, parse_events, refusal
from tests.scenes import at_once, table_on

BUY, PASS = {"type": "buy"}, {"type": "pass"}


@pytest.fixture
def people(guest, time_passes):
    return [guest(name) for name in "ABCD"]


@pytest.fixture
def window(people):
    """The first of a match: seat 0 is in turn, and the other three are asked."""
    match = people[0].look(at_table(*people, game="liverpool"))
    assert (match["view"]["phase"], match["to_act"]) == ("buy", [1, 2, 3])
    return match


def answer(people, window, *answers):
    for seat, move in answers:
        people[seat].move(window, move)
    return people[0].look(window)


def test_seat_order_decides_a_buy_and_never_speed(people, window):
    after = answer(people, window, (3, BUY), (2, BUY), (1, PASS))
    assert after["view"]["hand_sizes"] == [10, 10, 12, 10]
    outcome = people[0].all_of(f"/matches/{window['id']}/log")[-1]
    assert (outcome["kind"], outcome["seat"], outcome["cards"]) == ("buy_outcome", 2, [window["view"]["discard"]])


def test_one_answer_makes_no_others_step_stale_and_is_for_good(people, window):
    after = answer(people, window, (1, PASS), (2, PASS))
    assert (after["step"], after["to_act"]) == (window["step"], [3])
    assert refusal(people[1].send_move(window, BUY)) == (409, "stale_step")
    assert refusal(people[0].send_move(window, BUY)) == (409, "not_your_turn")


def test_a_reload_during_a_window_gives_the_same_prompt(people, window):
    prompt = people[3].look(window)
    answer(people, window, (1, BUY))
    again = people[3].look(window)
    assert (again["step"], again["legal_moves"], again["view"]) == (prompt["step"], [BUY, PASS], prompt["view"])


def test_a_late_buy_buys_nothing(people, window, time_passes):
    start_clock(window, 5)
    time_passes(seconds=10)
    advance(window["id"])
    play_on(window, until=lambda position: position.in_window)
    before = people[3].look(window)
    assert before["legal_moves"] == [BUY, PASS]
    assert refusal(people[3].send_move(window, BUY)) == (409, "stale_step")
    assert people[3].look(window) == before


def test_a_third_seat_learns_only_who_bought(people, guest):
    def all_that_seat_0_is_sent(*answers):
        match = people[0].look(at_table(*people, game="liverpool"))
        path, sent = f"/matches/{match['id']}", []
        for seat, move in answers:
            people[seat].move(match, move)
            stream = people[0].get(path + "/events?after=0").text.splitlines()
            sent += [people[0].look(match), people[0].all_of(path + "/log"), people[0].all_of(path + "/frames")]
            sent += [list(parse_events(stream))]
        return re.sub(r"'(id|created_at|waiting_since)': '[^']*'", "", repr(sent))

    contested = all_that_seat_0_is_sent((3, BUY), (1, BUY), (2, BUY))
    assert contested == all_that_seat_0_is_sent((3, PASS), (1, BUY), (2, PASS))
    assert "'move': {'type': 'answered'}, 'by': None" in contested


@pytest.mark.parametrize(("turn_seconds", "window_seconds"), [(60, 15), (8, 5)])
def test_a_window_lasts_a_quarter_of_the_clock_and_then_passes(people, time_passes, turn_seconds, window_seconds):
    match = people[0].look(at_table(*people, game="liverpool", turn_seconds=turn_seconds))
    deadline = datetime.fromisoformat(match["deadline"])
    assert (deadline - datetime.fromisoformat(match["waiting_since"])).total_seconds() == window_seconds
    assert answer(people, match, (3, BUY))["deadline"] == match["deadline"]

    time_passes(to=deadline)
    advance(match["id"])
    after = people[0].look(match)
    assert (after["view"]["hand_sizes"], after["to_act"]) == ([10, 10, 10, 12], [0])
    passed = next(entry for entry in people[1].all_of(f"/matches/{match['id']}/log") if entry["seat"] == 1)
    assert (passed["move"], passed["by"]) == (PASS, "clock")


def test_the_clock_covers_a_whole_turn_and_medium_finishes_it(people, window, time_passes):
    answer(people, window, (1, PASS), (2, PASS), (3, PASS))
    start_clock(window, 30)
    match = people[0].look(window)
    time_passes(seconds=20)
    assert people[0].move(match)["deadline"] == match["deadline"]
    time_passes(seconds=20)
    advance(match["id"])
    last = people[0].all_of(f"/matches/{match['id']}/log")[-1]
    assert (last["move"]["type"], last["by"]) == ("discard", "clock")


def test_play_goes_on_when_the_host_vanishes_during_a_window(people, time_passes):
    match = people[0].look(at_table(*people, game="liverpool", host=3))
    answer(people, match, (1, PASS), (2, PASS))
    time_passes(minutes=2)
    ok(people[1].post(f"/matches/{match['id']}/stand-in", json={"seat": 3, "until": "back"}))
    advance(match["id"])
    assert people[0].look(match)["to_act"] == [0]


def test_a_refused_lay_down_leaves_the_hand_as_it_was(people, window):
    match = people[0].move(answer(people, window, (1, PASS), (2, PASS), (3, PASS)))
    hand = match["view"]["hand"]
    melds = [{"kind": "set", "cards": hand[:3]}, {"kind": "set", "cards": hand[3:6]}]
    assert refusal(people[0].send_move(match, {"type": "lay_down", "melds": melds}))[0] == 422
    assert people[0].look(match) == match


def test_the_preview_refuses_more_copies_than_the_deck_has(people, window):
    path = f"/matches/{window['id']}/preview"
    assert ok(people[1].post(path, json={"cards": ["9c", "9C", "9H", "JK", "10S", "TD"]}))["options"]
    for cards in (["9C"] * 3, ["JK"] * 5):
        assert refusal(people[1].post(path, json={"cards": cards})) == (422, "too_many_copies")


def test_answers_sent_at_once_each_count_once(stack):
    people = [stack.guest(web=-(seat % 2)) for seat in range(4)]
    window = people[0].look(table_on(stack, *people, game="liverpool"))
    answers = [(1, PASS), (2, PASS), *[(3, BUY)] * 5]
    at_once(*(lambda seat=seat, move=move: people[seat].move(window, move) for seat, move in answers))
    assert people[0].look(window)["view"]["hand_sizes"] == [10, 10, 10, 12]
