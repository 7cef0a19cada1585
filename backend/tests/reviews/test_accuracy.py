"""A seat's accuracy is worked out once, unasked, from its player's own choices."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardhall.accounts.erasure import erase
from cardhall.games.match.coaching import accuracy_of
from cardhall.matches import damage, log
from cardhall.matches.models import Match, Seat
from cardhall.matches.turns import advance
from cardhall.matches.writer import locked_match
from cardhall.reviews import pricing, tasks
from cardhall.reviews.models import Mistake, Pricing, Review
from cardhall.server import background
from tests.factories import at_table, play_on, player_of, seat
from tests.people import ok
from tests.positions import seed_of
from tests.reviews.scenes import ask, deliver, finished

SHORT = {"options": {"deals": 2}}


def accuracies(person):
    return [row["accuracy"] for row in person.all_of("/matches")]


def notes_in(review):
    return [note for deal in review["deals"] for note in deal["notes"]]


def play_by_the_clock(match, until):
    with locked_match(match["id"]) as writer:
        while writer.position.to_act and not until(writer.position):
            number = writer.position.to_act[0]
            writer.play(number, writer.position.legal_moves(number)[0], "bot" if number else "clock")


def test_each_person_gets_one_unasked_and_no_review_is_stored(me, guest):
    friend = guest()
    play_on(at_table(me, friend, "medium", "medium", **SHORT), level="easy")
    assert accuracies(me) == accuracies(friend) == [None]
    pricing.price_due()
    stored = list(Seat.objects.values_list("accuracy", flat=True))
    assert stored == [*accuracies(me), *accuracies(friend), None, None]
    assert all(0 <= accuracy < 100 for accuracy in stored[:2])
    assert (Pricing.objects.count(), Review.objects.count()) == (0, 0)


def test_an_abandoned_match_has_none(me):
    ok(me.post(f"/matches/{me.start()['id']}/leave"))
    assert (accuracies(me), Pricing.objects.count()) == ([None], 0)


def test_the_clocks_moves_do_not_count(me):
    match = seat(me, "medium", "medium", "medium", **SHORT)
    play_by_the_clock(match, until=lambda position: position.number == 2)
    play_on(match, level="easy")
    pricing.price_due()
    mine = Seat.objects.get(number=0)
    clocks, own = pricing.price(mine)
    assert clocks.notes
    assert (mine.accuracy, mine.priced_choices) == (accuracy_of(mine.match.edition, own.notes), len(own.notes))


def test_a_seat_with_no_real_choice_is_not_priced_again(me, messages):
    match = seat(me, "medium", "medium", "medium", **SHORT)
    play_by_the_clock(match, until=lambda position: False)
    ask(me, match)
    pricing.price_due()
    review = ok(ask(me, match), 202)["review"]
    assert (review["accuracy"], review["accuracy_pending"], Pricing.objects.count()) == (None, False, 0)


def test_it_is_stored_and_announced_once_even_if_the_coach_changes(me, messages, monkeypatch, request):
    told = []

    def receiver(seat, **_):
        told.append(seat.accuracy)

    pricing.accuracy_stored.connect(receiver)
    request.addfinalizer(lambda: pricing.accuracy_stored.disconnect(receiver))
    match = finished(me, **SHORT)
    pricing.price_due()
    monkeypatch.setattr(pricing, "accuracy_of", lambda *_: -1)
    ask(me, match)
    pricing.price_due()
    assert accuracies(me) == told == [ok(ask(me, match), 202)["review"]["accuracy"]] != [-1]


def test_a_dead_workers_claim_only_delays_it(me, time_passes):
    finished(me, **SHORT)
    assert pricing.claim()
    pricing.price_due()
    assert accuracies(me) == [None]
    time_passes(seconds=9)
    pricing.price_due()
    assert accuracies(me) != [None]


def test_it_needs_no_broker_and_shares_no_thread_with_play_outs(monkeypatch):
    threads = []
    monkeypatch.setattr(background, "start_repeating", lambda name, jobs: threads.append(list(jobs)))
    background.start_sweepers(["reviews"])
    assert [pricing.price_due] in threads


def test_a_match_that_has_just_ended_goes_before_a_backlog(me):
    *_, latest = (finished(me, **SHORT) for _ in range(3))
    assert str(pricing.claim().seat.match_id) == latest["id"]


def test_a_damaged_match_is_set_aside_and_priced_once_it_is_put_back(me, time_passes):
    finished(me, **SHORT)
    broken = Match.objects.filter(id=finished(me, **SHORT)["id"])
    broken.update(seed=seed_of("another").hex())
    pricing.price_due()
    time_passes(hours=1)
    assert (broken.get().damaged, pricing.claim()) == (True, None)
    missing, sound = accuracies(me)
    assert missing is None is not sound

    broken.update(seed=seed_of(0).hex())
    damage.put_back(broken.get().id)
    pricing.price_due()
    assert accuracies(me) == [sound, sound]


@pytest.mark.parametrize("route", ["", "/review"])
def test_an_older_match_gets_one_when_it_is_opened(me, messages, route):
    match = finished(me, **SHORT)
    Pricing.objects.all().delete()
    assert (accuracies(me), Pricing.objects.count()) == ([None], 0)
    me.get(f"/matches/{match['id']}{route}")
    pricing.price_due()
    assert accuracies(me) != [None]


def test_an_older_review_opens_whole_and_gains_an_accuracy_and_its_hints(me):
    match = seat(me, "medium", "medium", "medium", hints_allowed=True, **SHORT)
    ok(me.get(f"/matches/{match['id']}/hint"))
    play_on(match)
    first, second, *_ = log.deals_of_own_moves(mine := Seat.objects.get(number=0)).keys()
    old = {"move": {"type": "knock"}, "better": None, "reason": {"code": "nothing_fits", "params": {}}, "cost": None}
    notes = [old | {"seq": seq, "mistake": True, "ratings": []} for seq in (first, second)]
    deals = [{"deal": 1, "notes": notes, "dealt": 1.5, "played": 0.5}, {"deal": 2, "notes": []}]
    Mistake.objects.create(review=Review.objects.create(seat=mine, deals=deals, done=2, due_at=None), seq=first, deal=1)
    Pricing.objects.all().delete()

    before = ok(ask(me, match))
    assert (before["accuracy"], before["accuracy_pending"], before["hints"]) == (None, True, 1)
    assert notes_in(before) == [note | {"kind": None, "hinted": note["seq"] == first} for note in notes]
    pricing.price_due()
    assert accuracies(me) != [None]
    assert ok(ask(me, match)) == before | {"accuracy": accuracies(me)[0], "accuracy_pending": False}
    assert [mistake["kind"] for mistake in ok(me.get("/me/practice"))["mistakes"]] == [None]


def test_a_hinted_choice_is_marked(me, messages):
    match = seat(me, "medium", "medium", "medium", hints_allowed=True, **SHORT)
    play_on(match, until=lambda position: position.to_act == (0,) and len(position.legal_moves(0)) > 1)
    me.move(me.look(match), ok(me.get(f"/matches/{match['id']}/hint"))["move"])
    advance(match["id"])
    play_on(match)
    ask(me, match)
    pricing.price_due()
    first, *others = notes_in(review := ok(ask(me, match), 202)["review"])
    assert (review["hints"], first["hinted"], {note["hinted"] for note in others}) == (1, True, {False})


def test_a_review_opens_with_every_price_and_play_outs_add_only_mistakes(me, messages):
    play_on(match := seat(me, "medium", "medium", "medium"), level="easy")
    ask(me, match)
    in_flight = tasks.claim()
    pricing.price_due()
    waiting = ok(ask(me, match), 202)
    priced = waiting["review"]
    assert waiting["accuracy"] == priced["accuracy"] == accuracies(me)[0] is not None
    assert all(note["ratings"] and note["cost"] >= 0 and not note["mistake"] for note in notes_in(priced))

    tasks.store(in_flight, tasks.review_deal(in_flight.seat, 1))
    assert ok(ask(me, match), 202)["review"]["deals"][1:] == priced["deals"][1:]
    deliver(messages)
    done = notes_in(ok(ask(me, match)))
    assert any(note["mistake"] for note in done)
    for before, after in zip(notes_in(priced), done, strict=True):
        marks = ("mistake", "better", "reason", "kind") if after["mistake"] else ()
        assert after == before | {name: after[name] for name in marks}


def test_pricing_keeps_the_deals_that_were_played_out_before_it(me, messages):
    match = finished(me, **SHORT)
    ask(me, match)
    Review.objects.update(done=1, deals=[{"deal": 1, "notes": [], "dealt": 99}])
    pricing.price_due()
    played_out, priced = ok(ask(me, match), 202)["review"]["deals"]
    assert (played_out["dealt"], bool(priced["notes"])) == (99, True)


def test_it_is_hidden_while_i_play_the_same_secret_deals_again(me):
    secret = {"reveal_at": timezone.now() + timedelta(hours=1), **SHORT}
    finished(me, **secret)
    Seat.objects.update(repeat=True)
    other = seat(me, "medium", "medium", "medium", **secret)
    pricing.price_due()
    assert accuracies(me) == [None, None]
    play_on(other)
    assert accuracies(me)[1] is not None


def test_it_is_exported_and_erased_with_its_player_even_while_a_worker_is_at_it(visitor, guest):
    browser, friend = visitor().open_session(), guest()
    play_on(at_table(browser, friend, "medium", "medium", **SHORT))
    pricing.price_due()
    assert [row["accuracy"] for row in ok(browser.get("/me/export"))["matches"]] == accuracies(browser) != [None]

    play_on(at_table(friend, browser, "medium", "medium", **SHORT))
    claimed = pricing.claim().seat
    assert str(claimed.player_id) == browser.id
    erase(player_of(browser))
    pricing.store(claimed, pricing.price(claimed))
    assert not Seat.objects.filter(player=None, accuracy__isnull=False).exists()


def test_a_match_may_be_purged_while_a_worker_is_at_it(me):
    finished(me, **SHORT)
    deals = pricing.price(claimed := pricing.claim().seat)
    log.purge(Match.objects.all())
    pricing.store(claimed, deals)
    assert (Pricing.objects.count(), Seat.objects.count()) == (0, 0)
