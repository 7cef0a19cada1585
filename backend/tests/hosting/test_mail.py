import pytest
from django.core.management import CommandError, call_command

from tests.services import free_port

pytestmark = pytest.mark.once


def test_a_test_mail_names_the_setting_that_it_lacks():
    with pytest.raises(CommandError, match="CARDHALL_MAIL_URL is not set"):
        call_command("sendtestemail", "you@example.org")


def test_a_test_mail_names_the_server_that_refused_it(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    with pytest.raises(CommandError, match=rf"through 127\.0\.0\.1:{settings.EMAIL_PORT}: .*refused"):
        call_command("sendtestemail", "you@example.org")


def test_a_test_mail_is_sent(settings, mailoutbox):
    settings.EMAIL_HOST = "mail.example.org"
    call_command("sendtestemail", "you@example.org")
    assert [mail.to for mail in mailoutbox] == [["you@example.org"]]
