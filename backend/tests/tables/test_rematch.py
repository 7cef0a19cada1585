from tests.factories import play_on
from tests.people import ok, refusal
from tests.tables.scenes import let_pass, sitters


def test_a_rematch_next_week_brings_the_same_people_back_and_the_tally_runs_on(me, friend, table, match):
    first = play_on(match).position.places
    let_pass(days=30)
    between = ok(friend.get(table))
    assert (between["status"], between["match_id"], between["matches_played"]) == ("waiting", match["id"], 1)

    again = ok(friend.post(f"{table}/rematch"))
    assert again["match_id"] != match["id"]
    assert again["seats"] == between["seats"]
    assert ok(me.post(f"{table}/rematch"))["match_id"] == again["match_id"]

    second = play_on({"id": again["match_id"]}).position.places
    wins = [[a, b].count(1) for a, b in zip(first, second, strict=True)]
    assert [seat["wins"] for seat in ok(me.get(table))["seats"]] == wins
    let_pass(days=90)
    assert refusal(me.post(f"{table}/rematch")) == (409, "table_expired")


def test_a_rematch_needs_a_seat_and_a_first_match(friend, stranger, table):
    assert refusal(friend.post(f"{table}/rematch")) == (409, "nothing_played")
    assert refusal(stranger.post(f"{table}/rematch")) == (403, "not_seated")


def test_the_table_follows_its_match(me, friend, table, match):
    ok(me.put(f"/matches/{match['id']}/clock", json={"turn_seconds": 45}))
    ok(me.post(f"/matches/{match['id']}/leave"))
    shown = ok(friend.get(table))
    assert sitters(shown) == {0: "medium", 1: "Friend", 2: "easy", 3: "easy"}
    assert (shown["host"], shown["turn_seconds"]) == (1, 45)
    assert refusal(me.post(f"{table}/join")) == (409, "table_started")


def test_leaving_the_table_leaves_its_match(me, friend, table, match):
    left = ok(me.post(f"{table}/leave"))
    assert (left["seat"], left["host"], sitters(left)[0]) == (None, 1, "medium")
    assert friend.look(match)["seats"][0]["left"]
    ok(friend.post(f"{table}/leave"))
    assert friend.look(match)["status"] == "abandoned"
    assert refusal(friend.get(table)) == (409, "table_expired")


def test_an_abandoned_match_counts_for_nobody(me, friend, stranger, table, match):
    for person in (friend, me):
        ok(person.post(f"/matches/{match['id']}/leave"))
    ok(me.delete(f"{table}/seats/1"))
    shown = ok(stranger.post(f"{table}/join"))
    assert (shown["status"], shown["matches_played"]) == ("waiting", 0)
    assert not any(seat["wins"] for seat in shown["seats"])
