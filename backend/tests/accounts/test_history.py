from statistics import mean

from cardhall.matches.models import Match, Seat
from tests.daily import field
from tests.factories import at_table, play_on, seat
from tests.people import figures, ok, refusal

WATCHED = ["", "/log", "/frames?reveal=true&limit=2", "/record"]


def tally(ends):
    scores = [end.totals[0] for end in ends]
    won = sum(end.places[0] == 1 for end in ends)
    return {"played": len(ends), "won": won, "average": round(mean(scores), 1), "best": max(scores)}


def test_statistics_count_finished_matches_by_game_and_level(me, guest):
    company = [["easy"] * 3, ["easy"] * 3, ["easy", "medium", "easy"], [guest(), "easy", "easy"]]
    ends = [play_on(seat(me, *others, seed=number)).position for number, others in enumerate(company)]
    me.start()
    me.start(replace=True)
    sevens = figures(me)
    assert sevens.items() >= tally(ends).items()
    by_level = {"easy": ends[:2], "mixed": ends[2:3], "people": ends[3:]}
    assert sevens["levels"] == [{**tally(some), "level": level} for level, some in by_level.items()]
    assert [past["score"] for past in sevens["scores"]] == [end.totals[0] for end in ends]
    assert figures(me, "liverpool").items() >= {"played": 0, "average": None, "best": None, "scores": []}.items()


def test_the_best_score_is_the_lowest_where_that_wins(me):
    for score in (310, 120):
        match = seat(me, "easy", "easy", game="liverpool")
        Seat.objects.filter(match=match["id"]).update(status="finished", score=score, place=2)
        Match.objects.update(ended_at=field.NOON)
    assert figures(me, "liverpool")["best"] == 120


def test_a_match_that_a_bot_finished_for_someone_is_not_theirs_to_count(me, guest):
    match = at_table(me, guest(), "easy", "easy")
    ok(me.post(f"/matches/{match['id']}/leave"))
    play_on(match)
    assert figures(me)["played"] == 0


def test_a_daily_adds_to_the_streak_and_is_shared_only_after_the_close(time_passes, me):
    time_passes(to=field.NOON)
    sharing = f"/matches/{field.play(me)['id']}/sharing"
    assert figures(me)["daily_streak"] == {"current": 1, "longest": 1}
    assert refusal(me.put(sharing)) == (409, "seed_secret")
    time_passes(to=field.CLOSE)
    assert ok(me.put(sharing))["public"]


def test_a_finished_match_is_shared_and_withdrawn(me, guest, visitor):
    friend, stranger = guest(), visitor()
    match = at_table(me, friend, "easy", "easy")
    url = f"/matches/{match['id']}"

    def seen():
        return {stranger.get(url + part).status_code for part in WATCHED}

    assert refusal(me.put(f"{url}/sharing")) == (409, "seed_secret")
    play_on(match)
    assert seen() == {401}
    assert ok(me.put(f"{url}/sharing")) == {"shared": True, "public": True}
    assert seen() == {200}
    assert refusal(guest().delete(f"{url}/sharing")) == (404, "not_found")
    assert ok(friend.delete(f"{url}/sharing")) == ok(friend.get(f"{url}/sharing")) == {"shared": False, "public": True}
    assert ok(me.delete(f"{url}/sharing")) == {"shared": False, "public": False}
    assert seen() == {401}
