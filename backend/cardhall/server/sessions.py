"""Sessions that do not expire early when the system clock jumps ahead, which would cost a guest their cookie."""

from copy import deepcopy
from typing import Any

from django.contrib.sessions.backends import db

from cardhall.accounts.models import AdminAccess
from cardhall.push.models import Subscription
from cardhall.uptime.heartbeat import has_passed


# Stored sessions are signed with this class's name.
class SessionStore(db.SessionStore):
    keeps_key = False
    """Set for a request that signs in with a ticket."""
    last_saved: object = None

    def save(self, must_create: bool = False) -> None:
        """Skips the middleware's repeat of a renewal's save, which would fail a read on a disk that has just filled."""
        if must_create or not self.session_key:
            super().save(must_create)
        elif (contents := (self.session_key, dict(self.items()))) != self.last_saved:
            super().save()
            self.last_saved = deepcopy(contents)

    def create(self) -> None:
        """Moves the session's push subscriptions and admin access to its new key."""
        old_key = self.session_key
        super().create()
        for model in (Subscription, AdminAccess) if old_key else ():
            model.objects.filter(session=old_key).update(session=self.session_key)

    def cycle_key(self) -> None:
        if not self.keeps_key:
            super().cycle_key()

    def load(self) -> dict[str, Any]:
        for stored in self.model.objects.filter(session_key=self.session_key):
            if not has_passed(stored.expire_date):
                return dict(self.decode(stored.session_data))
        return super().load()
