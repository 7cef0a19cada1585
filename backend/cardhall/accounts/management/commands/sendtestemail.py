"""Django's `sendtestemail`, changed to report a failure in one line instead of a traceback."""

from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import sendtestemail


class Command(sendtestemail.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.EMAIL_HOST:
            raise CommandError("CARDHALL_MAIL_URL is not set")
        try:
            super().handle(*args, **options)
        except OSError as error:
            raise CommandError(f"cannot send through {settings.EMAIL_HOST}:{settings.EMAIL_PORT}: {error}") from None
        self.stdout.write("Sent." if settings.PUBLIC_URL else "Sent. To reset passwords, set CARDHALL_PUBLIC_URL too.")
