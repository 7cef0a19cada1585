import json
import re
import time
from base64 import urlsafe_b64decode
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta

import pytest
from django.utils import timezone
from py_vapid import Vapid

from cardhall.matches import outages
from cardhall.matches.models import Match
from cardhall.matches.turns import advance
from cardhall.push import delivery, notifying
from cardhall.push.models import Key, Notification, Subscription
from cardhall.server import background
from cardhall.uptime.models import Uptime
from tests.factories import at_table, play_on
from tests.people import ok, refusal
from tests.push.service import ENDPOINT, RETRY_AFTER, Browser, Service


@pytest.fixture
def services(monkeypatch):
    """Two, and no others that could be sent to."""
    both = Service(), Service()
    monkeypatch.setattr(
        delivery, "SERVICES", {re.compile(re.escape(each.url) + "/.+"): ThreadPoolExecutor(1) for each in both}
    )
    monkeypatch.setattr(notifying, "in_flight", {})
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


def received(service):
    """What one sweep sends it."""
    notifying.sweep()
    wait(notifying.in_flight.values())
    notifying.record_answers()
    told, service.received = service.received, []
    return told


def titles(browser, service):
    return [browser.read(body)["title"] for _, _, body in received(service)]


def claims_in(headers):
    return json.loads(urlsafe_b64decode(headers["Authorization"].split(".")[1] + "=="))


def test_the_start_is_told_once_in_a_signed_message_that_only_my_browser_can_read(services, me, match):
    service, _ = services
    browser = subscribe(me, f"{service.url}/201")
    ((_, headers, body),) = received(service) + received(service)
    assert browser.read(body) == {
        "title": "Your table has started",
        "body": "Cardhall",
        "path": f"/matches/{match['id']}",
    }
    assert headers["Authorization"].endswith(f"k={ok(me.get('/me/push'))['public_key']}")
    assert Vapid.verify(headers["Authorization"])


def test_a_language_that_the_hall_lacks_gets_english(services, me, match):
    service, _ = services
    browser = subscribe(me, f"{service.url}/201", language="ro")
    ok(me.put(f"/matches/{match['id']}/attention", json={"looking": False}), 204)
    assert titles(browser, service) == ["It's your turn"]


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


@pytest.mark.parametrize(
    ("status", "kept", "tries"),
    [(201, True, 1), (410, False, 1), (404, False, 1), (403, True, 1), (500, True, 3), (429, True, 3), (307, True, 3)],
)
def test_a_passing_failure_is_tried_again_and_only_what_is_gone_is_dropped(
    services, me, match, time_passes, status, kept, tries
):
    service, paths = services[0], []
    subscribe(me, f"{service.url}/{status}")
    for hours in (0, 0, 2, 2):
        time_passes(hours=hours)
        paths += [path for path, _, _ in received(service)]
    assert (Subscription.objects.exists(), paths) == (kept, [f"/{status}"] * tries)


def test_a_retry_waits_as_long_as_it_is_asked_to_and_ends_with_the_turn(services, me, match, time_passes):
    service, _ = services
    subscribe(me, f"{service.url}/429")
    for seconds, sent in [(0, 1), (RETRY_AFTER - 1, 0), (1, 1)]:
        time_passes(seconds=seconds)
        assert len(received(service)) == sent
    me.move(me.look(match))
    time_passes(hours=1)
    assert (received(service), Notification.objects.count()) == ([], 0)


@pytest.mark.parametrize(("clock", "ttl"), [(None, 28 * 24 * 3600), (timedelta(hours=20), 20 * 3600)])
def test_a_message_is_kept_for_an_offline_phone_as_long_as_the_turn_lasts(services, me, match, clock, ttl):
    Match.objects.update(deadline=clock and timezone.now() + clock)
    subscribe(me, f"{services[0].url}/201")
    ((_, headers, _),) = received(services[0])
    assert int(headers["TTL"]) == ttl


def by_day(person, guest, days):
    match = at_table(person, guest(), "medium", "medium", turn_seconds=days * 86_400)
    play_on(match, until=lambda position: position.to_act == (0,))
    ok(person.put(f"/matches/{match['id']}/attention", json={"looking": False}), 204)
    return match


def test_by_the_day_a_turn_is_told_once_and_reminded_of_once_whatever_restarts(services, me, guest, time_passes):
    service, _ = services
    browser, told = subscribe(me, f"{service.url}/201"), []
    by_day(me, guest, days=1)
    for hour in range(0, 24, 2):
        time_passes(minutes=5)
        told += [(hour, title) for title in titles(browser, service)]
        outages.beat()
        time_passes(seconds=30)
        outages.beat()  # The server has restarted.
        Uptime.objects.all().delete()
        time_passes(minutes=115)
    assert told == [(0, "It's your turn"), (18, "Your time is running out")]


def test_one_message_covers_every_table_by_the_day(services, me, guest, time_passes):
    service, _ = services
    browser = subscribe(me, f"{service.url}/201")
    for days in (1, 7, 3):
        by_day(me, guest, days)
    time_passes(minutes=5)
    ((_, headers, body),) = received(service) + received(service)
    assert browser.read(body) == {"title": "It's your turn", "body": "3 tables wait for you · Cardhall", "path": "/"}
    assert int(headers["TTL"]) > 6 * 86_400


def test_a_sleeping_match_is_not_looked_at(me, guest, time_passes):
    by_day(me, guest, days=1)
    at_table(me, guest(), "medium", "medium")
    time_passes(minutes=5)
    notifying.sweep()
    assert not Match.objects.filter(notify_at__lt=timezone.now() + timedelta(hours=17)).exists()


def test_where_i_last_looked_is_kept_for_my_other_devices(me, match):
    path = f"/matches/{match['id']}/attention"
    assert ok(me.get(path)) == {"seen": 0}
    for body in ({"looking": True, "seen": 1}, {"looking": False}):
        ok(me.put(path, json=body), 204)
    assert ok(me.get(path)) == {"seen": 1}


def test_one_token_serves_many_messages_until_the_key_changes(me, services):
    subscribe(me, f"{services[0].url}/201")
    first, second = (delivery.authorization(Subscription.objects.get()) for _ in range(2))
    Key.objects.all().delete()
    assert first == second != delivery.authorization(Subscription.objects.get())
    assert 3600 < claims_in(first)["exp"] - time.time() < 24 * 3600


@pytest.mark.parametrize("host", ["cards.example.org", "localhost", "pi", "pi.local", "192.168.1.5", "[::1]"])
def test_the_contact_is_always_at_a_public_domain(me, settings, host):
    settings.PUBLIC_URL = f"https://{host}:8443"
    subscribe(me, "https://jmt17.google.com/fcm/send/example")
    claims = claims_in(delivery.authorization(Subscription.objects.get()))
    contact = "https://cards.example.org" if host == "cards.example.org" else "mailto:cardhall@example.com"
    assert (claims["aud"], claims["sub"]) == ("https://jmt17.google.com", contact)


def test_a_service_that_hangs_holds_up_no_other_and_is_given_up_on(
    services, me, match, monkeypatch, caplog, time_passes
):
    slow, quick = services
    monkeypatch.setattr(delivery, "TIMEOUT_SECONDS", 600)
    subscribe(me, f"{slow.url}/hang")
    subscribe(me, f"{quick.url}/201")
    notifying.sweep()
    done, waiting = wait(notifying.in_flight.values(), return_when="FIRST_COMPLETED")
    assert (len(done), len(waiting), len(quick.received)) == (1, 1, 1)
    time_passes(hours=1)
    notifying.sweep()
    assert set(notifying.in_flight.values()) == waiting
    monkeypatch.setattr(delivery, "TIMEOUT_SECONDS", 0.05)
    assert delivery.post(Subscription.objects.get(endpoint__endswith="hang"), "{}", {}, 0).is_transient
    assert "Timeout" in caplog.text
    assert slow.url not in caplog.text


def test_a_worker_notifies_by_itself_with_no_beat_or_broker(monkeypatch):
    jobs = {}
    monkeypatch.setattr(background, "start_repeating", lambda name, own: jobs.update(own))
    background.start_sweepers(["reviews"])
    assert notifying.sweep in jobs


@pytest.mark.parametrize(
    "change",
    [
        {"endpoint": "https://example.org/push"},
        {"endpoint": "http://fcm.googleapis.com/x"},
        {"endpoint": "https://fcm.googleapis.com.example.org/x"},
        {"endpoint": "https://fcm.googleapis.com@example.org/x"},
        {"endpoint": "https://fcm.googleapis.com:8443/x"},
        {"endpoint": "https://jmt17.google.com/other/x"},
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
