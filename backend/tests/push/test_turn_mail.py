"""Mail of turns, through a real SMTP conversation."""

import email
import email.policy
import re

import pytest

from cardhall.accounts import mail
from cardhall.accounts.addresses import mark_confirmed
from cardhall.accounts.models import Account, Mail
from cardhall.push import notifying
from tests.accounts.members import sign_up
from tests.factories import play_on
from tests.people import ok, refusal
from tests.push.mail_server import MailServer
from tests.tables.scenes import gather, start

DAY = 86_400


@pytest.fixture
def server(settings):
    made = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", made.port
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://a-hall-with-a-long-name.cards.example.org"
    yield made
    made.close()


@pytest.fixture
def ada(time_passes, visitor):
    return sign_up(visitor(), email="ada@example.org")


@pytest.fixture
def letters(ada, server, time_passes):
    """Ada has asked for mail. Returns a function that lets time pass, and gives the letters that then arrive."""
    mark_confirmed(Account.objects.get())
    assert ok(ada.put("/me/email/turns", json={"wanted": True}))["turn_mail"]

    def collect(**duration):
        time_passes(minutes=2, **duration)
        server.letters.clear()
        notifying.sweep()
        mail.send_due()
        return [email.message_from_bytes(raw, policy=email.policy.default) for raw in server.letters]

    return collect


def waiting_for(person, turn_seconds=DAY, **more):
    match = start(person, gather(person, turn_seconds=turn_seconds, **more))
    play_on(match, until=lambda position: position.to_act == (0,))
    return match


def test_mail_needs_a_hall_that_sends_it_and_a_confirmed_address(ada, settings):
    assert refusal(ada.put("/me/email/turns", json={"wanted": True})) == (409, "mail_unavailable")
    settings.SENDS_MAIL = True
    assert refusal(ada.put("/me/email/turns", json={"wanted": True})) == (409, "email_unconfirmed")


def test_one_letter_lists_all_that_waits_by_urgency_and_one_more_reminds(ada, letters):
    slow, quick = waiting_for(ada, 7 * DAY, game="liverpool", name="<b>Ours</b> & {{ co }}"), waiting_for(ada)
    waiting_for(ada, turn_seconds=3600)
    [letter] = letters()
    text = letter.get_content()
    assert (letter["To"], letter["Subject"]) == ("ada@example.org", "It's your turn at Cardhall")
    assert re.findall(r"/matches/(\S+)", text) == [quick["id"], slow["id"]]
    assert "Sevens, about 24 hours left" in text
    assert "<b>Ours</b> & {{ co }}: Liverpool Rummy, 7 days left" in text
    assert not re.search(r"\b[2-9TJQKA][CDHS]\b|[♠♥♦♣]", re.sub(r"https\S+", "", text))
    assert letters(hours=17) == []
    assert [each["Subject"] for each in letters(hours=1)] == ["Your time is running out at Cardhall"]
    assert letters(hours=3) == []


def test_letters_are_an_hour_apart_and_none_is_sent_for_a_turn_that_has_been_taken(ada, letters):
    waiting_for(ada)
    assert len(letters()) == 1
    second = waiting_for(ada)
    assert letters() == []
    ada.move(ada.look(second))
    assert letters(hours=1) == []
    waiting_for(ada)
    assert len(letters()) == 1


def test_a_letter_is_in_the_language_that_was_asked_in_and_outlasts_an_outage(ada, letters, server):
    ok(ada.put("/me/email/turns", json={"wanted": True}, headers={"Accept-Language": "zh-Hans"}))
    waiting_for(ada)
    server.refusing = True
    assert letters() == []
    server.refusing = False
    [letter] = letters()
    assert (letter["Subject"], "排七" in letter.get_content()) == ("Cardhall：轮到你了", True)


def test_one_click_stops_it_with_no_cookie(ada, letters, server, visitor, settings):
    waiting_for(ada)
    [letter] = letters()
    link = letter.get_content().split()[-1]
    assert f"<{link}>".encode() in server.letters[0]
    assert (letter["List-Unsubscribe"].strip(), letter["List-Unsubscribe-Post"]) == (
        f"<{link}>",
        "List-Unsubscribe=One-Click",
    )
    program = visitor()
    url = link.replace(settings.PUBLIC_URL, program.origin)
    program.get(url)
    assert refusal(program.post(url + "x")) == (404, "not_found")
    assert ok(ada.get("/me/account"))["turn_mail"]
    ok(program.post(url, data={"List-Unsubscribe": "One-Click"}))
    assert (letters(hours=20), ok(ada.get("/me/account"))["turn_mail"]) == ([], False)


def test_an_address_that_is_no_longer_confirmed_is_sent_nothing(ada, letters):
    waiting_for(ada)
    Account.objects.update(email="other@example.org")
    assert (letters(), Mail.objects.count()) == ([], 0)
