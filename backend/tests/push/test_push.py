import re
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from py_vapid import Vapid

from cardhall.matches.turns import advance
from cardhall.push import delivery
from cardhall.push.models import Subscription
from cardhall.push.tasks import send_due
from tests.factories import at_table, play_on
from tests.people import ok, refusal
from tests.push.service import ENDPOINT, Browser, Service


@pytest.fixture
def services(monkeypatch):
    """Two, and no others that could be sent to."""
    both = Service(), Service()
    monkeypatch.setattr(
        delivery, "SERVICES", {re.compile(re.escape(each.url) + "/.+"): ThreadPoolExecutor(1) for each in both}
    )
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield both
    for each in both:
        each.close()


@pytest.fixture
def match(time_passes, me, guest, settings):
    """It waits for me, and has done for a while."""
    settings.PUBLIC_URL = "https://cards.example.org:8443"
    started = at_table(me, guest(), "medium", "medium")
    play_on(started, until=lambda position: position.to_act == (0,))
    time_passes(seconds=60)
    return started


def subscribe(person, endpoint, **more):
    browser = Browser(endpoint)
    ok(person.put("/me/push", json=browser.subscription | more), 204)
    return browser


def titles(browser, service):
    wait(send_due())
    told, service.received = service.received, []
    return [browser.read(body)["title"] for _, _, body in told]


def test_the_start_is_told_once_in_a_signed_message_that_only_my_browser_can_read(services, me, match):
    service, _ = services
    browser = subscribe(me, f"{service.url}/201")
    wait(send_due() + send_due())
    ((_, headers, body),) = service.received
    assert browser.read(body) == {
        "title": "Your table has started",
        "body": "Cardhall",
        "path": f"/matches/{match['id']}",
    }
    assert headers["Authorization"].endswith(f"k={ok(me.get('/me/push'))['public_key']}")
    assert Vapid.verify(headers["Authorization"])


def test_each_wait_is_told_once_and_only_while_i_am_not_looking(services, me, match, time_passes):
    service, _ = services
    browser, attention = subscribe(me, f"{service.url}/201", language="zh"), f"/matches/{match['id']}/attention"
    ok(me.put(attention, json={"looking": True}), 204)
    assert titles(browser, service) == []
    ok(me.put(attention, json={"looking": False}), 204)
    assert titles(browser, service) + titles(browser, service) == ["轮到你了"]

    me.move(me.look(match))
    advance(match["id"])
    time_passes(seconds=60)
    assert titles(browser, service) == []
    play_on(match, until=lambda position: position.to_act == (0,))
    ok(me.put(attention, json={"looking": True}), 204)
    time_passes(seconds=60)  # The page was closed without a word.
    assert titles(browser, service) == ["轮到你了"]


@pytest.mark.parametrize(("status", "kept"), [(410, False), (404, False), (403, True), (500, True), (307, True)])
def test_only_a_subscription_that_is_gone_is_dropped(services, me, match, monkeypatch, status, kept):
    service, _ = services
    subscribe(me, f"{service.url}/{status}")
    # Another thread would not see this test's transaction.
    monkeypatch.setattr(delivery.connection, "close", lambda: None)
    delivery.post(Subscription.objects.get(), "{}", "topic", delivery.private_key())
    assert (Subscription.objects.exists(), [path for path, _, _ in service.received]) == (kept, [f"/{status}"])


def test_a_service_that_hangs_holds_up_no_other_and_is_given_up_on(services, me, match, monkeypatch, caplog):
    slow, quick = services
    monkeypatch.setattr(delivery, "TIMEOUT_SECONDS", 600)
    subscribe(me, f"{slow.url}/hang")
    subscribe(me, f"{quick.url}/201")
    done, waiting = wait(send_due(), return_when="FIRST_COMPLETED")
    assert (len(done), len(waiting), len(quick.received)) == (1, 1, 1)
    monkeypatch.setattr(delivery, "TIMEOUT_SECONDS", 0.05)
    delivery.post(Subscription.objects.get(endpoint__endswith="hang"), "{}", "topic", delivery.private_key())
    assert "Timeout" in caplog.text
    assert slow.url not in caplog.text


@pytest.mark.parametrize(
    "change",
    [
        {"endpoint": "https://example.org/push"},
        {"endpoint": "http://fcm.googleapis.com/x"},
        {"endpoint": "https://fcm.googleapis.com.example.org/x"},
        {"endpoint": "https://fcm.googleapis.com@example.org/x"},
        {"endpoint": "https://fcm.googleapis.com:8443/x"},
        {"endpoint": "https://example.org/.push.apple.com/x"},
        {"keys": {"p256dh": "B" * 87, "auth": "A" * 22}},
        {"keys": {}},
    ],
)
def test_a_bad_subscription_is_refused(me, change):
    assert refusal(me.put("/me/push", json=Browser(ENDPOINT).subscription | change)) == (400, "malformed")


def test_a_browser_is_its_last_players_and_can_withdraw(me, guest):
    other = guest()
    for person in (me, other):
        subscribe(person, ENDPOINT)
    ok(me.post("/me/push/unsubscribe", json={"endpoint": ENDPOINT}), 204)
    assert str(Subscription.objects.get().player_id) == other.id
    ok(other.post("/me/push/unsubscribe", json={"endpoint": ENDPOINT}), 204)
    assert not Subscription.objects.exists()
