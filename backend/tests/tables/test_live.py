"""Against real servers: with PostgreSQL, two of them."""

from tests.people import ok, refusal
from tests.scenes import at_once
from tests.tables.scenes import gather, next_event, sitters, start


def test_a_race_for_the_last_seat_has_one_winner_and_clear_refusals(stack):
    host, *seated = (stack.guest() for _ in range(3))
    racers = [stack.guest(web=-(number % 2)) for number in range(4)]
    for _ in range(5):
        table = gather(host, *seated)
        answers = at_once(*(lambda racer=racer, table=table: racer.post(f"{table}/join") for racer in racers))
        won, *lost = sorted(answers, key=lambda answer: answer.status_code)
        assert ok(won)["seat"] == 3
        assert [refusal(answer) for answer in lost] == [(409, "table_full")] * 3


def test_leaving_from_both_sides_at_once_keeps_table_and_match_in_step(stack):
    host, one, other = stack.guest("Host"), stack.guest(), stack.guest(web=-1)
    for _ in range(5):
        match = start(host, table := gather(host, one, other))
        paths = {one: f"{table}/leave", other: f"/matches/{match['id']}/leave"}
        for answer in at_once(*(lambda who=who, path=path: who.post(path) for who, path in paths.items())):
            ok(answer)
        assert sitters(ok(host.get(table))) == {0: "Host", 1: "medium", 2: "medium", 3: "easy"}


def test_the_waiting_room_updates_live_and_shows_who_is_connected(stack):
    host, friend = stack.guest("Host"), stack.guest("Friend", web=-1)
    table = gather(host)
    with host.events(f"{table}/events") as events:
        assert sitters(next_event(events, "table")) == {0: "Host"}
        ok(friend.post(f"{table}/join"))
        assert sitters(next_event(events, "table")) == {0: "Host", 1: "Friend"}
        with friend.events(f"{table}/events") as theirs:
            next_event(events, "presence", lambda presence: presence["seats"] == [0, 1])
            match = start(host, table)
            assert next_event(theirs, "table", lambda shown: shown["status"] == "playing")["match_id"] == match["id"]
        next_event(events, "presence", lambda presence: presence["seats"] == [0])


def test_a_client_waits_for_the_start_without_polling(stack):
    host, friend = stack.guest(), stack.guest(web=-1)
    table = gather(host, friend)
    assert ok(friend.get(f"{table}/wait", params={"timeout": 0.05}))["match_id"] is None
    waited, match = at_once(lambda: friend.get(f"{table}/wait", params={"timeout": 60}), lambda: start(host, table))
    assert ok(waited)["match_id"] == match["id"]


def test_a_code_may_arrive_in_any_bytes(stack):
    host = stack.guest()
    code = gather(host).removeprefix("/tables/")
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    assert ok(stack.guest().post(f"/tables/{full_width}/join"))["code"] == code
    assert refusal(host.get("/tables/%ED%A0%80")) == (404, "unknown_table")


def test_reactions_go_on_between_matches_for_the_streams_that_ask(stack):
    host, friend = stack.guest("Host"), stack.guest("Friend", web=-1)
    table = gather(host, friend)
    with host.events(f"{table}/events?talk=true") as talk, host.events(f"{table}/events") as released:
        for events in (talk, released):
            next_event(events, "table")
        ok(friend.post(f"{table}/reactions", json={"reaction": "good_game"}), 204)
        assert next_event(talk, "reaction") == {"seat": 1, "reaction": "good_game"}
        ok(friend.post(f"{table}/leave"))
        assert next(event.name for event in released if event.name in ("table", "reaction")) == "table"
