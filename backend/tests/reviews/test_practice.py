import pytest

from cardhall.games.registry import games, load_game
from cardhall.reviews.models import Mistake
from tests.factories import play_on, seat
from tests.people import ok, refusal
from tests.reviews.scenes import ask, deliver


def reviewed(person, messages, game="sevens"):
    """The path of a match played as Easy would, and the mistakes that its review found."""
    match = seat(person, "medium", "medium", "medium", game=game)
    play_on(match, level="easy")
    ask(person, match)
    deliver(messages)
    notes = [note for deal in ok(ask(person, match))["deals"] for note in deal["notes"] if note["mistake"]]
    return f"/matches/{match['id']}", notes


@pytest.fixture
def mistake(me, messages, time_passes):
    """One mistake's path, and its note. It is the only one to practise."""
    path, (note, *_) = reviewed(me, messages)
    Mistake.objects.exclude(seq=note["seq"]).delete()
    time_passes(seconds=1)
    return f"{path}/mistakes/{note['seq']}", note


def attempt(person, path, move):
    return ok(person.post(f"{path}/tries", json={"move": move}))


def counts(person, **params):
    practice = ok(person.get("/me/practice", params=params))
    return practice["due"], practice["later"], practice["learned"]


@pytest.mark.parametrize("game", games())
def test_each_mistake_can_be_faced_again_and_judged(me, messages, monkeypatch, game):
    # Short play-outs confirm few mistakes, so here every choice that Hard would not make counts as one.
    coach = load_game(game).coach
    review = coach.review

    def strict(choices):
        found = review(choices)
        hard = {choice.seq: coach.bots["hard"](choice.sight) for choice in choices}
        notes = [
            note.model_copy(update={"mistake": True, "better": note.better or hard[note.seq]})
            for note in found.notes
            if note.mistake or note.move != hard[note.seq]
        ]
        return found.model_copy(update={"notes": type(found.notes)(notes)})

    monkeypatch.setattr(coach, "review", strict)
    path, notes = reviewed(me, messages, game)
    assert [each["seq"] for each in me.all_of(f"{path}/mistakes")] == [note["seq"] for note in notes]
    before, note = ok(me.get(path)), notes[0]
    path_to_note = f"{path}/mistakes/{note['seq']}"
    faced = ok(me.get(path_to_note))
    assert (faced["match"]["seq"], "better" in str(faced)) == (note["seq"] - 1, False)
    assert attempt(me, path_to_note, note["better"])["grade"] == "best"
    assert attempt(me, path_to_note, note["move"])["grade"] == "mistake"
    assert ok(me.get(path)) == before


def test_a_mistake_solved_at_once_is_learned(me, mistake):
    path, note = mistake
    assert (counts(me), counts(me, game="durak")) == ((1, 0, 0), (0, 0, 0))
    assert attempt(me, path, note["better"])["counted"]
    assert counts(me) == (0, 0, 1)


def test_a_mistake_has_the_kind_that_its_note_gives(me, mistake):
    _, note = mistake
    assert [each["kind"] for each in ok(me.get("/me/practice"))["mistakes"]] == [note["kind"]] != [None]


def test_a_miss_comes_back_until_it_is_solved_on_two_days(me, mistake, time_passes):
    path, note = mistake
    missed = attempt(me, path, note["move"])
    assert (missed["cost"], missed["note"], counts(me)) == (note["cost"], note, (0, 1, 0))
    assert not attempt(me, path, note["move"])["counted"]
    assert not attempt(me, path, note["better"])["counted"]
    for wait, then in (({"minutes": 10}, (0, 1, 0)), ({"days": 1}, (0, 0, 1))):
        time_passes(**wait)
        assert counts(me) == (1, 0, 0)
        attempt(me, path, note["better"])
        assert counts(me) == then


def test_giving_up_shows_the_answer_and_is_a_miss(me, mistake):
    path, note = mistake
    shown = attempt(me, path, None)
    assert (shown["grade"], shown["note"]["better"], shown["mistake"]["misses"]) == ("gave_up", note["better"], 1)


def test_a_bad_try_is_refused_and_not_counted(me, guest, mistake):
    path, note = mistake
    assert refusal(me.post(f"{path}/tries", json={"move": {"type": "knock"}}))[0] == 422
    assert refusal(me.post(f"{path}/tries", json={"move": "7D"}))[0] == 400
    assert refusal(me.post(f"{path}0000/tries", json={"move": None})) == (404, "not_found")
    assert refusal(me.get(path + "9" * 30)) == (404, "not_found")
    assert refusal(guest().post(f"{path}/tries", json={"move": note["better"]})) == (404, "not_found")
    assert counts(me) == (1, 0, 0)


def test_statistics_chart_what_my_mistakes_cost_a_deal(me, messages):
    _, notes = reviewed(me, messages)
    play_on(seat(me, "medium", "medium", "medium", seed=1))
    sevens = next(game for game in ok(me.get("/me/statistics"))["games"] if game["game"] == "sevens")
    assert {score["loss"] for score in sevens["scores"]} == {None, round(sum(note["cost"] for note in notes) / 8, 2)}


def test_asking_twice_reviews_each_recent_match_once(me, messages):
    for seed in range(2):
        play_on(seat(me, "medium", "medium", "medium", seed=seed))
    assert ok(me.get("/me/reviews"))["unreviewed"] == 2
    assert [ok(me.post("/me/reviews", json={}))["waiting"] for _ in range(2)] == [2, 2]
    deliver(messages)
    assert ok(me.get("/me/reviews")) == {"unreviewed": 0, "waiting": 0, "worker_missing": False}


def test_practice_is_exported_and_goes_with_its_player(visitor, messages):
    browser = visitor().open_session()
    path, notes = reviewed(browser, messages)
    attempt(browser, f"{path}/mistakes/{notes[0]['seq']}", None)
    (exported,) = ok(browser.get("/me/export"))["matches"]
    assert exported["review"] == ok(browser.get(f"{path}/review"))
    assert [each["misses"] for each in exported["mistakes"]] == [1] + [0] * (len(notes) - 1)
    ok(browser.post("/me/erase", json={}), 204)
    assert not Mistake.objects.exists()
