import pytest

from cardhall.games.registry import games
from tests.factories import play_on
from tests.people import ok, refusal
from tests.secrecy import entitlements, replayed, unseen
from tests.tables.scenes import gather, next_event, start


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
    lost = [person.get(f"/matches/{match['id']}/log") for person in (stranger, other)]
    assert [(each.status_code, each.json()["params"]["reason"]) for each in lost] == [
        (404, "removed"),
        (404, "no_watchers"),
    ]


def test_a_watchers_removal_is_undone_during_the_match(me, stranger, table, match):
    ok(stranger.post(f"{table}/watch"))
    ok(me.delete(f"{table}/watchers/{stranger.id}"))
    ok(me.post(f"{table}/readmit", json={"player": stranger.id}))
    ok(stranger.post(f"{table}/watch"))
    assert stranger.look(match)["role"] == "watcher"


@pytest.mark.parametrize("game", games())
def test_one_who_has_left_sees_what_a_watcher_does_by_every_route(me, friend, stranger, game):
    match = start(me, table := gather(me, friend, game=game))
    path = f"/matches/{match['id']}"
    ok(stranger.post(f"{table}/watch"))
    play_on(match, until=lambda position: 1 in position.to_act)
    mine = friend.look(match)
    friend.move(mine, mine["legal_moves"][0])
    assert ok(friend.post(f"{path}/leave"))["view"]["hand"] is None
    play_on(match, until=lambda position: position.number == 2)

    for route in ("", "/log", "/frames?deal=2", "/events"):
        assert friend.get(path + route).text == stranger.get(path + route).text.replace('"watcher"', '"left"')
    assert friend.turn(match, timeout=0) == friend.look(match)
    for refused in (friend.send_move(mine, mine["legal_moves"][0]), friend.post(f"{path}/preview", json={"cards": []})):
        assert refusal(refused) == (403, "left_match")
    play_on(match)
    assert friend.look(match)["seat"] == 1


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
