"""The review queue is shared between players, and has an end."""

from cardhall.games.coach.advice import DealReview
from cardhall.reviews import actions, tasks
from tests.factories import play_on, seat
from tests.people import ok, refusal


def ask(person):
    play_on(match := seat(person, *["easy"] * 3))
    return person.get(f"/matches/{match['id']}/review")


def test_players_take_turns_however_many_reviews_one_has_queued(guest, monkeypatch):
    served = []

    def review_deal(seat, number):
        served.append(seat.player.name)
        return DealReview(deal=number, notes=())

    monkeypatch.setattr(tasks, "review_deal", review_deal)
    greedy, modest = guest("G"), guest("M")
    for person in (greedy, greedy, greedy, modest):
        ok(ask(person), 202)
    while tasks.work_on_next():
        pass
    assert "".join(served) == "GM" * 8 + "G" * 16


def test_a_full_queue_refuses_a_new_review(guest, monkeypatch):
    monkeypatch.setattr(actions, "WAITING_A_PLAYER", 1)
    monkeypatch.setattr(actions, "WAITING_IN_ALL", 2)
    first, second, third = guest(), guest(), guest()
    ok(ask(first), 202)
    assert refusal(ask(first)) == (429, "too_often")
    ok(ask(second), 202)
    assert (refusal(refused := ask(third)), refused.headers["Retry-After"]) == ((503, "unavailable"), "30")
