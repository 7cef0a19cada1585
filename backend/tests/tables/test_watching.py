import pytest

from cardhall.games.registry import games
from cardhall.matches.turns import advance
from tests.factories import play_on
from tests.people import ok, refusal
from tests.secrecy import entitlements, replayed, unseen
from tests.tables.scenes import gather, next_event, sitters, start


def test_a_watcher_reads_the_match_and_cannot_play_it(me, stranger, table, match):
    path = f"/matches/{match['id']}"
    assert refusal(stranger.get(path)) == (404, "not_found")
    assert ok(stranger.post(f"{table}/watch", json={}))["watching"]
    seen = stranger.look(match)
    assert (seen["seat"], seen["view"]["hand"], seen["legal_moves"]) == (None, None, [])
    assert refusal(stranger.send_move(seen, {"type": "knock"})) == (404, "not_found")
    assert refusal(stranger.get(f"{path}/frames?reveal=true")) == (409, "seed_secret")
    assert ok(me.get(table))["watchers"] == [{"id": stranger.id, "name": "Stranger"}]


def test_a_watcher_who_has_gone_quiet_is_not_shown_until_they_look_again(time_passes, me, stranger, table, match):
    ok(stranger.post(f"{table}/watch"))
    time_passes(seconds=61)
    assert ok(me.get(table))["watcher_count"] == 0
    stranger.look(match)
    assert ok(me.get(table))["watcher_count"] == 1


def test_the_host_removes_a_watcher_or_allows_none(me, guest, stranger, table, match):
    other = guest()
    for person in (stranger, other):
        ok(person.post(f"{table}/watch"))
    ok(me.delete(f"{table}/watchers/{stranger.id}"))
    assert refusal(stranger.post(f"{table}/watch")) == (403, "removed")
    other.look(match)
    ok(me.patch(f"{table}/access", json={"watchers_allowed": False}))
    assert refusal(other.post(f"{table}/watch")) == (403, "no_watchers")
    assert {person.get(f"/matches/{match['id']}/log").status_code for person in (stranger, other)} == {404}


def test_a_watcher_sits_at_the_next_match(me, friend, stranger):
    table = gather(me, friend, game="liverpool", options={"deals": 1})
    match = {"id": ok(me.post(f"{table}/start"))["match_id"]}
    ok(stranger.post(f"{table}/watch"))
    assert refusal(stranger.post(f"{table}/join")) == (409, "table_started")
    play_on(match)
    seated = ok(stranger.post(f"{table}/join"))
    assert (seated["seat"], seated["watching"], seated["watchers"]) == (2, False, [])


@pytest.mark.once
@pytest.mark.parametrize("game", games())
def test_no_hand_is_in_all_that_watchers_are_sent(stack, game):
    host, first, second = (stack.guest(name) for name in ("Host", "First", "Second"))
    table = gather(host, game=game, options={"deals": 2 if game == "president" else 1})
    match = start(host, table)
    path = f"/matches/{match['id']}"
    for watcher in (first, second):
        ok(watcher.post(f"{table}/watch"))
    with first.events(f"{path}/events") as one, second.events(f"{path}/events") as two:
        sent = [next(one).data, next(two).data]
        while (mine := host.turn(match))["to_act"] and mine["seq"] < 150:
            host.move(mine)
            sent.append(first.look(match))
        ok(host.post(f"{path}/leave"))
        frames = [event.data for events in (one, two) for event in events if event.name == "frame"]
    frames = [each for each in frames + first.all_of(f"{path}/frames") if each["entry"]["kind"] != "abandoned"]
    sent += [frame[part] for frame in frames for part in ("entry", "match")]
    sent += [entry for entry in first.all_of(f"{path}/log") if entry["kind"] != "abandoned"]
    entitled = entitlements(replayed(ok(host.get(f"{path}/record"))), None)
    assert len(sent) > 50
    assert not [each for each in sent if unseen(each, entitled) or each.get("view", {}).get("hand")]


def test_a_removed_watchers_stream_ends(stack):
    host, watcher = stack.guest(), stack.guest(web=-1)
    match = start(host, table := gather(host))
    ok(watcher.post(f"{table}/watch"))
    with watcher.events(f"/matches/{match['id']}/events") as events:
        assert next_event(events, "match")["origin"] == table.split("/")[-1]
        ok(host.delete(f"{table}/watchers/{watcher.id}"))
        list(events)
    assert host.look(match)["status"] == "playing"


def test_only_listed_tables_with_someone_at_them_are_in_the_lobby(time_passes, visitor, me, friend, settings):
    gather(friend)
    table = gather(me, listed=True)
    (listed,) = ok(visitor().get("/lobby"))
    assert (f"/tables/{listed['code']}", listed["turn_seconds"], listed["joinable"]) == (table, 60, True)
    time_passes(seconds=61)
    assert ok(visitor().get("/lobby")) == []
    ok(me.get(table))
    settings.LISTING = False
    assert ok(visitor().get("/lobby")) == []
    assert refusal(me.post("/tables", json={"game": "sevens", "listed": True})) == (403, "listing_off")


def test_a_listed_table_always_has_a_clock(me):
    table = gather(me, listed=True)
    assert refusal(me.put(f"{table}/clock", json={"turn_seconds": None})) == (409, "clock_required")
    clock = f"/matches/{start(me, table)['id']}/clock"
    for stopped in ({"turn_seconds": None}, {"turn_seconds": 30, "paused": True}):
        assert refusal(me.put(clock, json=stopped)) == (409, "clock_required")
    assert refusal(me.patch(f"{table}/access", json={"listed": False})) == (409, "table_started")


def test_at_a_listed_table_a_bot_gives_way_at_once_or_at_the_next_deal(me, friend, stranger):
    table = gather(me, listed=True, options={"deals": 2})
    for _ in range(3):
        ok(me.post(f"{table}/bots", json={"level": "easy"}))
    assert ok(friend.post(f"{table}/join"))["seat"] == 1
    match = start(me, table)
    assert ok(stranger.post(f"{table}/join"))["queued"]
    while me.look(match)["deal"] == 1:
        assert stranger.look(match)["seat"] is None
        for person in (me, friend):
            if (seen := person.look(match))["legal_moves"] and seen["deal"] == 1:
                person.move(seen)
        advance(match["id"])
    seen, entries = stranger.look(match), stranger.all_of(f"/matches/{match['id']}/log", deal=2)
    assert (seen["seat"], len(seen["view"]["hand"]), [entry["kind"] for entry in entries[:2]]) == (
        2,
        13,
        ["deal", "seat_given"],
    )
    assert [former["name"] for former in seen["seats"][2]["former"]] == ["Bo"]
    now = ok(stranger.get(table))
    assert (sitters(now), now["watching"], now["joinable"]) == (
        {0: "Me", 1: "Friend", 2: "Stranger", 3: "easy"},
        False,
        False,
    )
