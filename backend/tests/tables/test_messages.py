import pytest

from cardhall.accounts.moderation import rename
from cardhall.players.models import Player
from cardhall.tables import messages
from tests.accounts.members import sign_in, sign_up
from tests.people import ok, refusal
from tests.tables.scenes import gather, next_event, sitters, start


def say(person, table, text, **more):
    return person.post(f"{table}/messages", json={"text": text, **more})


def read(person, table):
    return [(message["name"], message["text"]) for message in ok(person.get(f"{table}/messages"))]


def test_players_and_watchers_talk_and_outsiders_neither_read_nor_write(me, stranger, guest, table):
    ok(say(me, table, "Hello"), 201)
    assert refusal(say(stranger, table, "Hi")) == refusal(stranger.get(f"{table}/messages")) == (403, "not_at_table")
    ok(stranger.post(f"{table}/watch"))
    ok(say(stranger, table, "Hi"), 201)
    assert read(me, table) == [("Stranger", "Hi"), ("Me", "Hello")]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  two\r\nlines\t", "two lines"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
        ("a\u202eb\x00", "ab"),
        ("e\u0301 👩\u200d👧", "é 👩\u200d👧"),
        ("a" + "\u030d" * 299, "a" + "\u030d" * 4),
        ("a" + "\u030d\u2060" * 6 + "b\u030d", "a" + "\u030d\u2060" * 4 + "\u2060" * 2 + "b\u030d"),
        ("བསྒྲུབས་ น้ำ 🫨", "བསྒྲུབས་ น้ำ 🫨"),
    ],
)
def test_a_message_is_one_line_of_plain_text(me, table, typed, kept):
    assert ok(say(me, table, typed), 201)["text"] == kept


@pytest.mark.parametrize("text", ["", " \u200b\n", "x" * 301, "a" + "\u0301" * 16000, None], ids=range(5))
def test_a_blank_or_oversized_message_is_refused(me, table, text):
    assert refusal(say(me, table, text)) == (400, "malformed")


@pytest.mark.parametrize("text", "\u00ad\u2060\u200d\u3164\u2800\u030d\ufe0f\u115f\U000e0041\U000e0fff", ids=ascii)
def test_a_message_or_a_name_that_shows_nothing_is_refused(me, table, text):
    assert refusal(say(me, table, f"{text} {text}")) == (400, "malformed")
    assert refusal(me.patch("/me", json={"name": text})) == (400, "malformed")


def test_a_name_cannot_cover_other_lines_either(me):
    assert ok(me.patch("/me", json={"name": "a" + "\u030d" * 29}))["name"] == "a" + "\u030d" * 4


def test_only_the_latest_are_kept_and_their_rate_is_limited(time_passes, me, table, monkeypatch):
    monkeypatch.setattr(messages, "KEPT", 3)
    for number in range(30):
        ok(say(me, table, str(number)), 201)
    assert refusal(say(me, table, "more")) == (429, "too_often")
    monkeypatch.setattr(messages, "KEPT", 200)
    assert [text for _, text in read(me, table)] == ["29", "28", "27"]


def test_a_listed_table_keeps_to_reactions_and_its_messages_are_kept_from_those_who_come(me, stranger, table):
    ok(say(me, table, "Family news"), 201)
    ok(me.patch(f"{table}/access", json={"listed": True}))
    ok(stranger.post(f"{table}/join"))
    assert refusal(say(me, table, "Hello")) == (403, "reactions_only")
    ok(me.post(f"{table}/reactions", json={"reaction": "back_soon"}), 204)
    ok(me.patch(f"{table}/access", json={"listed": False}))
    assert (read(me, table), read(stranger, table)) == ([("Me", "Family news")], [])


def test_a_person_reads_only_what_was_written_since_they_last_came(me, stranger, table):
    for text, step in (("One", "watch"), ("Two", "join"), ("Three", "leave"), ("Four", "watch"), ("Five", None)):
        ok(say(me, table, text), 201)
        if step == "leave":
            assert [text for _, text in read(stranger, table)] == ["Three", "Two"]
        if step:
            ok(stranger.post(f"{table}/{step}"))
    assert read(stranger, table) == [("Me", "Five")]


def test_a_message_that_is_sent_again_is_posted_once(me, friend, table, time_passes):
    first = ok(say(me, table, "Ha"), 201)
    ok(say(friend, table, "Ha"), 201)
    assert ok(say(me, table, "Ha"), 201) == first
    keyed = ok(say(me, table, "Ha", key="a"), 201)
    time_passes(hours=1)
    assert ok(say(me, table, "Ha", key="a"), 201) == keyed
    ok(say(me, table, "Ha"), 201)
    assert [name for name, _ in read(me, table)] == ["Me", "Me", "Friend", "Me"]


def test_namesakes_have_the_names_that_their_seats_show_and_a_watcher_is_marked(guest):
    first, watcher, second = (guest("Ann") for _ in range(3))
    table = gather(first)
    ok(watcher.post(f"{table}/watch"))
    shown = ok(second.post(f"{table}/join"))
    written = [ok(say(person, table, "Hi"), 201) for person in (first, watcher, second)]
    assert [(each["name"], each["watcher"]) for each in written] == [
        ("Ann", False),
        ("Ann (2)", True),
        ("Ann (3)", False),
    ]
    assert (sitters(shown), shown["watchers"][0]["name"]) == ({0: "Ann", 1: "Ann (3)"}, "Ann (2)")
    assert first.look(start(first, table))["seats"][1]["name"] == "Ann (3)"


def test_a_new_name_shows_in_the_seat_the_match_and_the_messages_at_once(me, friend, table, match):
    ok(say(friend, table, "Hi"), 201)
    ok(friend.patch("/me", json={"name": "Me"}))
    assert {sitters(ok(me.get(table)))[1], me.look(match)["seats"][1]["name"], read(me, table)[0][0]} == {"Me (2)"}


def test_one_who_was_removed_cannot_write_by_changing_their_name_but_the_operator_can_change_it(me, friend, table):
    ok(say(friend, table, "Hi"), 201)
    ok(me.delete(f"{table}/seats/1"))
    ok(friend.patch("/me", json={"name": "You are all cheats"}))
    assert read(me, table) == [("Friend", "Hi")]
    rename(Player.objects.get(id=friend.id), "Someone", everywhere=True)
    assert read(me, table) == [("Someone", "Hi")]


def test_a_mute_holds_when_either_person_changes_browser_or_signs_in(me, friend, guest, visitor, table):
    sign_up(visitor())
    before = ok(say(friend, table, "Old"), 201)
    assert ok(me.put(f"{table}/mutes/{before['player']}"))["muted"] == [before["player"]]
    mine, theirs = guest(), visitor().open_session("Zed")
    for old, new in ((me, mine), (friend, theirs)):
        ok(new.post(f"{table}/claim", json={"secret": ok(old.post(f"{table}/seat-links"), 201)["secret"]}))
    ok(friend.patch("/me", json={"name": "Me"}))
    assert read(mine, table) == [("Friend", "Old")]
    sign_in(theirs)
    assert ok(mine.get(table))["muted"] == [ok(say(theirs, table, "New"), 201)["player"]] == [before["player"]]
    assert ok(mine.delete(f"{table}/mutes/{before['player']}"))["muted"] == []


def test_a_mute_cannot_be_shed_by_handing_the_seat_to_a_watching_browser(me, friend, stranger, table):
    ok(me.put(f"{table}/mutes/{friend.id}"))
    ok(stranger.post(f"{table}/watch"))
    ok(stranger.post(f"{table}/claim", json={"secret": ok(friend.post(f"{table}/seat-links"), 201)["secret"]}))
    assert stranger.id in ok(me.get(table))["muted"]


def test_my_messages_follow_me_into_an_account_are_in_my_export_and_go_with_me(visitor, me, table):
    sign_up(visitor())
    browser = visitor().open_session("Guest")
    ok(browser.post(f"{table}/watch"))
    ok(say(browser, table, "Mine"), 201)
    sign_in(browser)
    exported = ok(browser.get("/me/export"))
    assert ([each["text"] for each in exported["messages"]], exported["watching"]) == (["Mine"], [table.split("/")[-1]])
    ok(browser.post("/me/erase", json={"password": "plum tree lantern"}), 204)
    assert read(me, table) == []


def test_a_stream_brings_messages_only_to_those_at_the_table(stack):
    host, friend, outsider = stack.guest("Host"), stack.guest(web=-1), stack.guest(web=-1)
    table = gather(host, friend)
    with friend.events(f"{table}/events?talk=true") as theirs, outsider.events(f"{table}/events?talk=true") as others:
        next_event(theirs, "table"), next_event(others, "table")
        ok(say(host, table, "Hello"), 201)
        ok(host.post(f"{table}/reactions", json={"reaction": "hello"}), 204)
        assert next_event(theirs, "message")["text"] == "Hello"
        assert next(event.name for event in others if event.name in ("message", "reaction")) == "reaction"
