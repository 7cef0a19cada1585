"""Removing someone, and unlisting: both replace the code, since whoever has it can come back as a new guest."""

import pytest

from tests.accounts.members import sign_in, sign_up
from tests.people import ok, refusal
from tests.tables.scenes import gather, next_event, sitters, start

REMOVED, UNKNOWN = (403, "removed"), (404, "unknown_table")


def test_a_removed_player_stays_out_until_the_host_lets_them_back_in(me, friend, table):
    assert ok(me.delete(f"{table}/seats/1"))["removed"] == [{"id": friend.id, "name": "Friend"}]
    assert refusal(friend.post(f"{table}/join")) == REMOVED
    assert ok(me.post(f"{table}/readmit", json={"player": friend.id}))["removed"] == []
    assert ok(friend.post(f"{table}/join"))["seat"] == 1


def test_the_old_code_works_only_for_those_at_the_table(me, friend, stranger, guest, table):
    ok(stranger.post(f"{table}/join"))
    code = ok(me.delete(f"{table}/seats/1"))["code"]
    assert f"/tables/{code}" != table
    assert ok(stranger.get(table))["code"] == code
    for refused in (guest().get(table), guest().post(f"{table}/watch"), guest().get(f"{table}/events")):
        assert (refusal(refused), refused.json()["params"]) == (UNKNOWN, {"reason": "replaced"})
    ok(guest().post(f"/tables/{code}/join"))


def test_the_new_code_reaches_the_removed_person_by_no_route(me, visitor, table):
    browser = visitor().open_session("Troll")
    ok(browser.post(f"{table}/watch"))
    ok(browser.post(f"{table}/messages", json={"text": "Boo"}), 201)
    match = start(me, table)
    code = ok(me.delete(f"{table}/watchers/{browser.id}"))["code"]
    shown = ok(browser.get(table))
    assert (shown["role"], shown["unseated"], shown["seats"], shown["match_id"]) == ("removed", "removed", [], None)
    answers = [browser.get(path) for path in (table, f"{table}/events", f"{table}/wait", f"/matches/{match['id']}")]
    answers += [browser.get(path) for path in ("/tables", "/lobby", "/me/export")] + [browser.post(f"{table}/leave")]
    assert not [answer.url for answer in answers if code in answer.text]
    assert "og:url" not in browser.get(browser.origin + table.replace("/tables", "/t")).text


def test_a_second_browser_that_the_host_cannot_see_is_shut_out_too(me, friend, guest, table, time_passes):
    dormant, gone, watching = guest(), guest(), guest()
    for person in (dormant, gone, watching):
        ok(person.post(f"{table}/watch"))
    ok(gone.post(f"{table}/leave"))
    time_passes(minutes=2)
    ok(watching.get(table))
    code = ok(me.delete(f"{table}/seats/1"))["code"]
    assert (ok(watching.get(table))["code"], ok(dormant.get(table))["unseated"]) == (code, "new_code")
    assert refusal(dormant.post(f"{table}/watch")) == refusal(gone.post(f"{table}/join")) == UNKNOWN


def test_someone_who_writes_and_leaves_can_still_be_removed(me, stranger, table):
    ok(stranger.post(f"{table}/watch"))
    ok(stranger.post(f"{table}/leave"))
    ok(me.delete(f"{table}/watchers/{stranger.id}"))
    assert refusal(stranger.post(f"{table}/watch")) == REMOVED


def test_unlisting_makes_a_new_code_and_keeps_only_those_seated(me, friend, stranger, guest):
    table = gather(me, friend, listed=True)
    ok(stranger.post(f"{table}/watch"))
    code = ok(me.patch(f"{table}/access", json={"listed": False}))["code"]
    ok(me.post(f"{table}/messages", json={"text": "Just us now"}), 201)
    assert (ok(friend.get(table))["code"], len(ok(friend.get(f"{table}/messages")))) == (code, 1)
    assert refusal(stranger.get(f"{table}/messages")) == (403, "not_at_table")
    assert refusal(stranger.post(f"{table}/watch")) == refusal(guest().post(f"{table}/watch")) == UNKNOWN


def test_a_listed_table_keeps_its_code_and_leaves_the_removed_persons_lobby(me, friend):
    table = gather(me, friend, listed=True)
    assert f"/tables/{ok(me.delete(f'{table}/seats/1'))['code']}" == table
    assert (refusal(friend.post(f"{table}/join")), ok(friend.get("/lobby"))) == (REMOVED, [])


def test_a_watcher_who_claims_a_seat_and_is_removed_has_no_other_role_left(me, friend, stranger, table):
    ok(stranger.post(f"{table}/watch"))
    ok(stranger.post(f"{table}/claim", json={"secret": ok(friend.post(f"{table}/seat-links"), 201)["secret"]}))
    assert ok(me.delete(f"{table}/seats/1"))["watchers"] == []
    assert refusal(stranger.get(f"{table}/messages")) == (403, "not_at_table")


def test_a_removal_holds_against_a_seat_link(me, friend, stranger, table):
    ok(stranger.post(f"{table}/watch"))
    ok(me.delete(f"{table}/watchers/{stranger.id}"))
    secret = ok(friend.post(f"{table}/seat-links"), 201)["secret"]
    assert refusal(stranger.post(f"{table}/claim", json={"secret": secret})) == REMOVED


def test_signing_in_does_not_undo_a_removal(me, visitor, table):
    sign_up(visitor())
    browser = visitor().open_session()
    ok(browser.post(f"{table}/join"))
    ok(me.delete(f"{table}/seats/2"))
    assert refusal(sign_in(browser).post(f"{table}/join")) == REMOVED


@pytest.mark.parametrize("in_play", [False, True])
def test_signing_in_to_a_removed_account_gives_up_the_seat(me, visitor, table, in_play):
    account, browser = sign_up(visitor()), visitor().open_session()
    ok(account.post(f"{table}/join"))
    table = f"/tables/{ok(me.delete(f'{table}/seats/2'))['code']}"
    ok(browser.post(f"{table}/join"))
    match = in_play and start(me, table)
    assert ok(sign_in(browser).get(table))["role"] == "removed"
    assert sitters(ok(me.get(table))).get(2) == ("medium" if in_play else None)
    if match:
        assert refusal(browser.get(f"/matches/{match['id']}")) == (404, "not_found")


def test_a_host_who_signs_in_to_an_account_that_they_removed_keeps_their_table(visitor):
    account, browser = sign_up(visitor()), visitor().open_session()
    table = gather(browser, account)
    ok(browser.delete(f"{table}/seats/1"))
    shown = ok(sign_in(browser).get(table))
    assert (shown["role"], sitters(shown), shown["removed"]) == ("host", {0: "Ada"}, [])


def test_a_removed_persons_stream_tells_them_and_then_brings_nothing_until_they_are_let_back(stack):
    host, friend = stack.guest("Host"), stack.guest(web=-1)
    table = gather(host, friend)
    with friend.events(f"{table}/events?talk=true") as events:
        next_event(events, "table")
        ok(host.delete(f"{table}/seats/1"))
        ok(host.post(f"{table}/messages", json={"text": "Good riddance"}), 201)
        next_event(events, "table", lambda shown: shown["role"] == "removed")
        ok(host.post(f"{table}/reactions", json={"reaction": "hello"}), 204)
        ok(host.post(f"{table}/readmit", json={"player": friend.id}))
        following = next(event for event in events if event.name != "heartbeat")
        assert (following.name, following.data["role"]) == ("table", "left")
