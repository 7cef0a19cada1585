import pytest

from cardhall.tables import messages
from tests.accounts.members import sign_in, sign_up
from tests.people import ok, refusal
from tests.tables.scenes import gather, next_event


def say(person, table, text):
    return person.post(f"{table}/messages", json={"text": text})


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
    ],
)
def test_a_message_is_one_line_of_plain_text(me, table, typed, kept):
    assert ok(say(me, table, typed), 201)["text"] == kept


@pytest.mark.parametrize("text", ["", " \u200b\n", "x" * 301, "a" + "\u0301" * 16000, None], ids=range(5))
def test_a_blank_or_oversized_message_is_refused(me, table, text):
    assert refusal(say(me, table, text)) == (400, "malformed")


def test_only_the_latest_are_kept_and_their_rate_is_limited(time_passes, me, table, monkeypatch):
    monkeypatch.setattr(messages, "KEPT", 3)
    for number in range(30):
        ok(say(me, table, str(number)), 201)
    assert refusal(say(me, table, "more")) == (429, "too_often")
    monkeypatch.setattr(messages, "KEPT", 200)
    assert [text for _, text in read(me, table)] == ["29", "28", "27"]


def test_a_listed_table_keeps_to_reactions_and_forgets_what_was_written(me, table):
    ok(say(me, table, "Family news"), 201)
    ok(me.patch(f"{table}/access", json={"listed": True}))
    assert refusal(say(me, table, "Hello")) == (403, "reactions_only")
    ok(me.post(f"{table}/reactions", json={"reaction": "back_soon"}), 204)
    ok(me.patch(f"{table}/access", json={"listed": False}))
    assert read(me, table) == []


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
