"""The kinds of mistake that cost a player most, and practice of just those."""

import pytest

from cardhall.matches.models import Seat
from cardhall.reviews import habits, pricing
from cardhall.reviews.models import Mistake, Review
from tests.factories import play_on, seat
from tests.people import figures, ok, refusal
from tests.reviews.scenes import deliver, finished


def reviewed(person, *mistakes):
    """A short match whose review found these mistakes, each a kind and a cost."""
    own = Seat.objects.get(match_id=finished(person, options={"deals": 1})["id"], number=0)
    review = Review.objects.create(seat=own, due_at=None)
    for seq, (kind, cost) in enumerate(mistakes):
        Mistake.objects.create(review=review, seq=seq, deal=1, kind=kind, cost=cost)


def test_the_three_costliest_kinds_of_the_latest_reviews_are_named(me, guest, monkeypatch):
    monkeypatch.setattr(habits, "RECENT_REVIEWS", 2)
    reviewed(me, ("wrong_row", 50), ("early_seven", 1))
    reviewed(me, ("early_seven", 2), ("early_seven", 3), ("wrong_row", 0.5), ("late_opening", 1))
    reviewed(me, ("released_block", 4))
    reviewed(me, (None, 9))  # As in a review from before release 1.2.
    reviewed(guest(), ("wrong_row", 50))
    Mistake.objects.filter(kind="released_block").update(due_at=None)
    assert figures(me)["habit_matches"] == 2
    assert figures(me)["habits"] == [
        {"kind": "early_seven", "cost": 2.5, "mistakes": 2, "due": 3},
        {"kind": "released_block", "cost": 2, "mistakes": 1, "due": 0},
        {"kind": "late_opening", "cost": 0.5, "mistakes": 1, "due": 1},
    ]
    assert (figures(me, "durak")["habits"], figures(me, "durak")["habit_matches"]) == ([], 0)


def test_a_player_who_never_opened_a_review_gets_habits_by_one_request(me, messages):
    play_on(seat(me, "medium", "medium", "medium"), level="easy")
    pricing.price_due()
    (past,) = figures(me)["scores"]
    assert (past["accuracy"], past["hints"], figures(me)["habits"]) == (me.all_of("/matches")[0]["accuracy"], 0, [])
    assert past["accuracy"] is not None
    ok(me.post("/me/reviews", json={"game": "sevens"}))
    deliver(messages)
    worst = figures(me)["habits"][0]
    served = ok(me.get("/me/practice", params={"kind": worst["kind"]}))["mistakes"]
    assert sum(mistake["cost"] for mistake in served) == pytest.approx(worst["cost"], abs=0.01)
    assert len(served) == worst["due"]


def test_practice_narrows_to_some_kinds(me):
    reviewed(me, ("early_seven", 2), ("wrong_row", 3), ("late_opening", 1), (None, 1))

    def served(query):
        practice = ok(me.get(f"/me/practice?{query}"))
        assert practice["due"] == len(practice["mistakes"])
        return [mistake["kind"] for mistake in practice["mistakes"]]

    assert served("kind=late_opening&kind=early_seven&game=sevens") == ["early_seven", "late_opening"]
    assert (served("kind=wrong_row&game=durak"), len(served("kind="))) == ([], 4)


@pytest.mark.parametrize("query", ["kind=bad_luck", "kind=%00", "&".join(["kind=wrong_row"] * 17)])
def test_an_unknown_kind_is_malformed(me, query):
    assert refusal(me.get(f"/me/practice?{query}")) == (400, "malformed")
