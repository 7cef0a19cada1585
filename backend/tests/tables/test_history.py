from cardhall.games.match.verification import verify
from tests.factories import play_on
from tests.people import ok, refusal
from tests.tables.scenes import gather, start


def test_a_table_keeps_each_finished_match_with_its_scores_and_replay(me, friend, table, match):
    assert me.all_of(f"{table}/matches") == []
    first = play_on(match)
    second = play_on({"id": ok(me.post(f"{table}/rematch", json={}))["match_id"]})
    past = friend.all_of(f"{table}/matches", limit=1)
    assert [(each["id"], each["totals"], each["seat"]) for each in past] == [
        (str(state.match.id), state.match.totals, 1) for state in (second, first)
    ]
    verify(ok(friend.get(f"/matches/{match['id']}/record")))


def test_whoever_joins_a_private_table_later_may_look_back(me, stranger, table, match):
    play_on(match)
    assert refusal(stranger.get(f"{table}/matches")) == (403, "not_seated")
    assert refusal(stranger.get(f"/matches/{match['id']}/frames")) == (404, "not_found")
    ok(me.delete(f"{table}/seats/3"))
    ok(stranger.post(f"{table}/join", json={}))
    assert [(each["id"], each["seat"]) for each in stranger.all_of(f"{table}/matches")] == [(match["id"], None)]
    assert stranger.all_of(f"/matches/{match['id']}/frames")


def test_a_listed_table_shows_a_newcomer_none_of_its_earlier_matches(me, friend, stranger):
    table = gather(me, friend, listed=True)
    play_on(start(me, table))
    ok(stranger.post(f"{table}/join", json={}))
    assert (len(friend.all_of(f"{table}/matches")), stranger.all_of(f"{table}/matches")) == (1, [])


def test_matches_from_before_a_listing_are_kept_from_those_who_came_by_it_and_from_whom_they_bring(
    me, friend, stranger, guest, table, match
):
    play_on(match)
    ok(me.patch(f"{table}/access", json={"listed": True}))
    ok(stranger.post(f"{table}/join"))
    ok(me.patch(f"{table}/access", json={"listed": False}))
    table, brought = f"/tables/{ok(me.delete(f'{table}/seats/3'))['code']}", guest()
    ok(brought.post(f"{table}/join"))
    for person in (stranger, brought):
        assert person.all_of(f"{table}/matches") == []
        assert refusal(person.get(f"/matches/{match['id']}/record")) == (404, "not_found")
    assert len(friend.all_of(f"{table}/matches")) == 1
