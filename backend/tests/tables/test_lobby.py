"""Listed tables: the lobby, matching, and the queue for a seat."""

from functools import partial

import pytest

from cardhall.accounts.erasure import erase
from cardhall.matches.turns import advance
from cardhall.players.models import Player
from cardhall.tables import lobby
from tests.factories import play_on
from tests.people import ok, refusal
from tests.scenes import at_once
from tests.tables.scenes import gather, go_away, sitters, start

STARTED = (409, "table_started")


def find_seat(person, **body):
    return ok(person.post("/lobby/join", json=body))


def path_of(shown):
    return f"/tables/{shown['code']}"


def listed_to(person):
    return [(path_of(shown), shown["joinable"]) for shown in ok(person.get("/lobby"))]


@pytest.fixture
def table(me):
    return gather(me, listed=True, options={"deals": 3})


def test_only_listed_tables_with_someone_at_them_are_in_the_lobby(time_passes, visitor, me, friend, settings):
    gather(friend)
    table = gather(me, friend, listed=True)
    (listed,) = ok(visitor().get("/lobby"))
    assert (path_of(listed), listed["turn_seconds"], listed["joinable"]) == (table, 60, True)
    time_passes(seconds=61)
    assert listed_to(visitor()) == []
    ok(friend.get(table))
    assert listed_to(visitor()) == [(table, True)]
    settings.LISTING = False
    assert listed_to(visitor()) == []
    for refused in (me.post("/tables", json={"game": "sevens", "listed": True}), me.post("/lobby/join")):
        assert refusal(refused) == (403, "listing_off")


def test_a_listed_table_always_has_a_clock(me, table):
    assert refusal(me.put(f"{table}/clock", json={"turn_seconds": None})) == (409, "clock_required")
    clock = f"/matches/{start(me, table)['id']}/clock"
    for stopped in ({"turn_seconds": None}, {"turn_seconds": 30, "paused": True}):
        assert refusal(me.put(clock, json=stopped)) == (409, "clock_required")
    assert refusal(me.patch(f"{table}/access", json={"listed": False})) == STARTED


def test_tables_that_can_be_joined_come_first_however_many_others_there_are(me, stranger, monkeypatch):
    monkeypatch.setattr(lobby, "LOBBY_SIZE", 3)
    last_deals = [gather(me, listed=True, options={"deals": 1}) for _ in range(3)]
    for each in last_deals:
        start(me, each)
        ok(me.post(f"{gather(me, listed=True)}/leave"))
    start(me, playing := gather(me, listed=True))
    waiting = gather(me, listed=True)
    assert listed_to(stranger) == [(waiting, True), (playing, True), (last_deals[0], False)]


def test_the_lobby_says_truly_what_each_table_is_to_the_caller(me, friend, stranger, table):
    ok(friend.post(f"{table}/join"))
    match = start(me, table)
    ok(friend.post(f"/matches/{match['id']}/leave"))
    shown = [ok(person.get("/lobby"))[0] for person in (me, friend, stranger)]
    assert [each["role"] for each in shown] == ["host", "left", "visitor"]
    assert [each["joinable"] for each in shown[1:]] == [False, True]


def test_people_who_ask_at_once_sit_together(stack):
    for _ in range(3):
        people = [stack.guest(web=-(number % 2)) for number in range(4)]
        found = at_once(*(partial(find_seat, person, game="president") for person in people))
        assert len({shown["code"] for shown in found}) == 1
        assert sorted(shown["seat"] for shown in found) == [0, 1, 2, 3]


def test_asking_again_changes_nothing_and_a_game_that_is_named_is_kept_to(me, friend, stranger, time_passes):
    first = find_seat(me)
    assert (first["game"], first["listed"], first["role"], find_seat(me)) == ("sevens", True, "host", first)
    assert find_seat(friend, game="durak")["code"] != first["code"]
    assert find_seat(stranger)["code"] == first["code"]
    time_passes(hours=1)
    assert find_seat(me)["code"] == first["code"]


def test_a_table_that_waits_is_chosen_before_one_in_play(me, friend, stranger, guest, table, match):
    assert (path_of(queued := find_seat(friend)), queued["role"]) == (table, "queued")
    waiting = gather(stranger, listed=True)
    assert path_of(find_seat(guest())) == waiting


@pytest.mark.parametrize("why", ["everyone is away", "nobody has been seen", "the clock is slow", "the last deal"])
def test_nobody_is_sent_to_a_match_that_will_not_deal_again_soon(me, stranger, table, match, time_passes, why):
    if why == "everyone is away":
        go_away(match, 0)
    elif why == "nobody has been seen":
        time_passes(seconds=61)
    elif why == "the clock is slow":
        ok(me.put(f"/matches/{match['id']}/clock", json={"turn_seconds": 86_399}))
    else:
        play_on(match, until=lambda position: position.number == 3)
    found = find_seat(stranger)
    assert (path_of(found) != table, found["seat"]) == (True, 0)
    if why != "nobody has been seen":
        assert refusal(stranger.post(f"{table}/join")) == STARTED


def test_if_everyone_goes_away_bots_finish_the_deal_for_someone_who_is_queued(stranger, table, match):
    assert ok(stranger.post(f"{table}/join"))["queued"]
    go_away(match, 0)
    advance(match["id"])
    seen = stranger.look(match)
    assert (seen["deal"], seen["seat"], len(seen["view"]["hand"])) == (2, 1, 13)


def test_a_deserted_match_waits_again_once_nobody_is_queued(me, stranger, table, match):
    ok(stranger.post(f"{table}/join"))
    ok(stranger.post(f"{table}/leave"))
    go_away(match, 0)
    before = me.look(match)["seq"]
    advance(match["id"])
    assert me.look(match)["seq"] == before


def test_no_more_are_queued_than_there_are_bots(guest, table, match):
    answers = [guest().post(f"{table}/join") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 409]


def test_a_queue_lapses_for_one_who_has_gone_and_when_the_clock_is_slowed(me, friend, stranger, table, time_passes):
    match = start(me, table)
    ok(friend.post(f"{table}/join"))
    time_passes(seconds=61)
    play_on(match, until=lambda position: position.number == 2)
    ok(stranger.post(f"{table}/join"))
    ok(me.put(f"/matches/{match['id']}/clock", json={"turn_seconds": 3600}))
    assert [ok(person.get(table))["role"] for person in (friend, stranger)] == ["watcher", "watcher"]


def test_a_bot_gives_way_at_once_or_at_the_next_deal(me, friend, stranger):
    table = gather(me, listed=True, options={"deals": 2})
    for _ in range(3):
        ok(me.post(f"{table}/bots", json={"level": "easy"}))
    assert ok(friend.post(f"{table}/join"))["seat"] == 1
    match = start(me, table)
    assert ok(stranger.post(f"{table}/join"))["queued"]
    while me.look(match)["deal"] == 1:
        assert stranger.turn(match, timeout=0)["seat"] is None
        for person in (me, friend):
            if (seen := person.look(match))["legal_moves"] and seen["deal"] == 1:
                person.move(seen)
        advance(match["id"])
    seen, entries = stranger.look(match), stranger.all_of(f"/matches/{match['id']}/log", deal=2)
    assert (seen["seat"], len(seen["view"]["hand"])) == (2, 13)
    assert [entry["kind"] for entry in entries[:2]] == ["deal", "seat_given"]
    assert [former["name"] for former in seen["seats"][2]["former"]] == ["Bo"]
    now = ok(stranger.get(table))
    assert sitters(now) == {0: "Me", 1: "Friend", 2: "Stranger", 3: "easy"}
    assert (now["watching"], now["joinable"]) == (False, False)


def test_a_program_that_is_queued_waits_for_its_first_turn(stack):
    host, program = stack.guest(), stack.guest(web=-1)
    match = start(host, table := gather(host, listed=True, game="macao"))
    assert ok(program.post(f"{table}/join"))["queued"]

    def play_first_deal():
        while (seen := host.turn(match, timeout=1))["deal"] == 1 or 1 not in seen["to_act"]:
            if seen["legal_moves"]:
                host.move(seen)

    waited, _ = at_once(partial(program.turn, match, timeout=60), play_first_deal)
    assert (waited["seat"], waited["to_act"]) == (1, [1])
    for person in (host, program):
        ok(person.post(f"{table}/leave"))


def test_one_who_is_queued_when_the_match_ends_is_seated(me, stranger, table, match):
    ok(stranger.post(f"{table}/join"))
    play_on(match)
    shown = ok(stranger.get(table))
    assert (shown["status"], shown["seat"], shown["queued"]) == ("waiting", 1, False)
    assert stranger.look({"id": ok(me.post(f"{table}/rematch"))["match_id"]})["seat"] == 1


@pytest.mark.parametrize("route", ["{table}/leave", "/matches/{match[id]}/leave"])
def test_the_table_closes_when_everyone_has_left_its_match(me, stranger, table, match, route):
    ok(me.post(route.format(table=table, match=match)))
    assert (refusal(stranger.post(f"{table}/join")), me.all_of("/tables")) == ((409, "table_expired"), [])


def test_one_who_is_queued_when_everyone_leaves_gets_the_table(me, stranger, table, match):
    ok(stranger.post(f"{table}/join"))
    ok(me.post(f"/matches/{match['id']}/leave"))
    shown = ok(stranger.get(table))
    assert (shown["role"], sitters(shown)) == ("host", {0: "Stranger", 1: "easy", 2: "easy", 3: "easy"})


def test_a_leaver_keeps_the_match_when_a_newcomer_takes_the_seat(me, friend, stranger, table):
    ok(friend.post(f"{table}/join"))
    match = start(me, table)
    ok(friend.post(f"/matches/{match['id']}/leave"))
    ok(stranger.post(f"{table}/join"))
    play_on(match, until=lambda position: position.number == 2)
    assert stranger.look(match)["seat"] == 1
    assert [(row["id"], row["left"]) for row in friend.all_of("/matches")] == [(match["id"], True)]
    assert (ok(friend.get(table))["unseated"], friend.look(match)["view"]["hand"]) == ("left", None)
    assert refusal(friend.post(f"{table}/join")) == (409, "already_seated")


def test_a_bot_keeps_the_seat_for_which_an_erased_guest_was_queued(me, stranger, table, match):
    ok(stranger.post(f"{table}/join"))
    erase(Player.objects.get(id=stranger.id))
    assert play_on(match).match.status == "finished"
    assert sitters(ok(me.get(table))) == {0: "Me", 1: "easy", 2: "easy", 3: "easy"}


@pytest.mark.deployed
def test_a_queued_guest_who_is_erased_as_the_deal_turns_over_leaves_the_seat_to_a_bot(stack):
    host = stack.guest()
    for _ in range(10):
        match = start(host, table := gather(host, listed=True, size=2, game="macao"), seats=2)
        browser = stack.visitor(-1).open_session()
        ok(browser.post(f"{table}/join"))
        at_once(partial(play_until_deal_ends, host, match), partial(erase_as_deal_ends, browser, match))
        assert [seat["bot"] is not None for seat in ok(host.get(table))["seats"]] == [False, True]
        assert host.look(match)["seats"][1]["bot"]
        ok(host.post(f"{table}/leave"))


def play_until_deal_ends(person, match):
    while (seen := person.turn(match, timeout=1))["deal"] == 1:
        if seen["legal_moves"]:
            person.move(seen, seen["legal_moves"][0])


def erase_as_deal_ends(browser, match):
    while (seen := browser.look(match))["deal"] == 1 and min(seen["view"]["hand_sizes"]) > 1:
        pass
    ok(browser.post("/me/erase"), 204)


def test_the_headcount_has_everyone_who_is_playing_or_at_a_table_once(me, friend, guest, visitor, time_passes):
    guest().start()
    gather(guest())
    time_passes(minutes=6)
    guest().start()
    me.start()
    gather(me, friend, listed=True, game="durak")
    assert ok(visitor().get("/lobby/headcount")) == {"people": 3, "waiting": {"durak": 2}}
