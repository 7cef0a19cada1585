import json
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from cardhall.games.registry import games, load_game
from cardhall.matches import log
from cardhall.matches.models import Match
from cardhall.matches.writer import locked_match
from cardhall.reviews import actions, tasks
from cardhall.reviews.models import Review
from cardhall.server.celery import app
from tests.factories import at_table, play_on, seat
from tests.people import ok, refusal
from tests.positions import seed_of
from tests.reviews.scenes import ask, deliver, finished
from tests.services import eventually


def let_time_pass():
    past = timezone.now() - timedelta(minutes=1)
    Review.objects.filter(due_at__isnull=False).update(due_at=past, called_at=past)


@pytest.mark.parametrize("game", games())
def test_a_review_shows_progress_and_is_worked_out_once(me, messages, game):
    match, deals = finished(me, game=game), load_game(game).rules.deals
    waiting = {"deals_done": 0, "deals": deals, "accuracy": None, "review": None}
    assert ok(ask(me, match), 202) == ok(ask(me, match), 202) == waiting
    assert len(messages) == 1
    messages.pop()()
    assert ok(ask(me, match), 202)["deals_done"] == 1
    deliver(messages)

    review = ok(ask(me, match))
    assert [deal["deal"] for deal in review["deals"]] == list(range(1, deals + 1))
    mine = {entry["seq"]: entry["move"] for entry in me.all_of(f"/matches/{match['id']}/log") if entry["seat"] == 0}
    notes = [note for deal in review["deals"] for note in deal["notes"]]
    assert notes
    assert all(mine[note["seq"]] == note["move"] for note in notes)
    assert (ok(ask(me, match)), messages, tasks.work_on_next()) == (review, [], False)


def test_each_seat_has_its_own_review(me, guest, messages):
    other = guest()
    match = at_table(me, other, "medium", "medium")
    play_on(match)
    for person in (me, other):
        ok(ask(person, match), 202)
    deliver(messages)
    mine, theirs = ok(ask(me, match)), ok(ask(other, match))
    assert (mine["seat"], theirs["seat"]) == (0, 1)
    assert mine["deals"] != theirs["deals"]


def test_moves_made_by_the_clock_are_not_judged(me, messages):
    match = seat(me, "medium", "medium", "medium")
    with locked_match(match["id"]) as writer:
        while writer.position.number == 1:
            number = writer.position.to_act[0]
            writer.play(number, writer.position.legal_moves(number)[0], "bot" if number else "clock")
    play_on(match)
    ask(me, match)
    deliver(messages)
    assert [bool(deal["notes"]) for deal in ok(ask(me, match))["deals"]] == [False] + [True] * 7


def test_a_review_needs_my_own_finished_match(me, guest, visitor, messages):
    match = seat(me, "medium", "medium", "medium")
    assert refusal(ask(me, match)) == (409, "match_not_finished")
    ok(me.post(f"/matches/{match['id']}/leave"))
    assert refusal(ask(me, match)) == (409, "match_not_finished")
    match = finished(me)
    assert refusal(ask(guest(), match)) == (404, "not_found")
    assert refusal(ask(visitor(), match)) == (401, "not_authenticated")
    assert (messages, Review.objects.count()) == ([], 0)


def test_a_review_opens_while_the_seed_is_secret_and_names_no_card_that_its_seat_had_not_seen(me, messages):
    match = seat(me, "medium", "medium", "medium", reveal_at=timezone.now() + timedelta(hours=1))
    play_on(match, level="easy")
    ask(me, match)
    deliver(messages)
    response, path = ask(me, match), f"/matches/{match['id']}"
    assert Match.objects.get().seed not in response.text
    assert refusal(me.get(f"{path}/record")) == (409, "seed_secret")
    notes = [note for deal in ok(response)["deals"] for note in deal["notes"] if note["mistake"]]
    assert notes
    for note in notes:
        faced = ok(me.get(f"{path}/mistakes/{note['seq']}"))
        del faced["match"]["results"]  # Each deal's end shows the hands that were left.
        seen = faced["match"]["view"]["hand"] + [entry["move"].get("card") for entry in faced["log"] if entry["move"]]
        assert note["better"]["card"] in seen
        assert set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(faced))) <= set(seen)


def test_a_review_waits_while_i_have_another_attempt_at_the_same_deals(me, messages):
    secret = {"reveal_at": timezone.now() + timedelta(hours=1)}
    match, _ = finished(me, **secret), seat(me, "medium", "medium", "medium", **secret)
    assert refusal(ask(me, match)) == (409, "seed_secret")


def test_only_new_reviews_count_against_the_tight_limit(me, messages, monkeypatch):
    monkeypatch.setattr(actions, "NEW_REVIEWS", actions.NEW_REVIEWS._replace(times=1, seconds=10**9))
    first, second = finished(me), finished(me)
    ok(ask(me, first), 202)
    assert refusal(ask(me, second)) == (429, "too_often")
    ok(ask(me, first), 202)
    assert Review.objects.count() == 1


def test_a_lost_message_and_a_dead_workers_claim_only_delay_it(me, messages):
    match = finished(me)
    ask(me, match)
    messages.clear()
    abandoned_claim = tasks.claim()
    assert tasks.claim() is None
    let_time_pass()
    ask(me, match)
    deliver(messages)
    review = ok(ask(me, match))

    tasks.store(abandoned_claim, tasks.review_deal(abandoned_claim.seat, 1))
    assert ok(ask(me, match)) == review


def test_a_review_that_fails_holds_up_no_other(me, messages, monkeypatch):
    failing, damaged, sound = finished(me), finished(me), finished(me)
    Match.objects.filter(id=damaged["id"]).update(seed=seed_of("another").hex())
    review_deal = tasks.review_deal

    def fail_for_one(seat, number):
        if str(seat.match_id) == failing["id"]:
            raise RuntimeError
        return review_deal(seat, number)

    monkeypatch.setattr(tasks, "review_deal", fail_for_one)
    for match in (failing, damaged, sound):
        ask(me, match)
    deliver(messages)
    assert (ask(me, failing).status_code, ask(me, sound).status_code) == (202, 200)
    assert refusal(ask(me, damaged)) == (409, "match_damaged")


def test_reviews_take_one_thread_and_have_their_own_queue(monkeypatch):
    claims = []
    # A second task arrives while the first is at work.
    monkeypatch.setattr(tasks, "claim", lambda: claims.append("first") or tasks.work_on_reviews())
    tasks.work_on_reviews()
    assert claims == ["first"]
    assert app.amqp.router.route({}, tasks.work_on_reviews.name)["queue"].name == "reviews"


def test_a_review_goes_with_its_match(me, messages):
    ask(me, finished(me))
    log.purge(Match.objects.all())
    deliver(messages)
    assert Review.objects.count() == 0


@pytest.mark.deployed
def test_a_real_worker_takes_over_from_one_that_was_killed(own_stack):
    person = own_stack.guest()
    scene = {"game": "sevens", "seats": [person.id, *["medium"] * 3], "play_until": {"deal": 99}}
    match = {"id": own_stack.rig(**scene)}
    eventually(lambda: ok(ask(person, match), 202)["deals_done"] > 0)
    own_stack.workers[0].stop()
    own_stack.workers[0].start()
    eventually(lambda: ask(person, match).status_code == 200)
    assert [deal["deal"] for deal in ok(ask(person, match))["deals"]] == list(range(1, 9))
