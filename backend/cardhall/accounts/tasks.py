"""Deletes expired sessions, and the guests who can no longer be reached through one."""

import logging
from datetime import timedelta

from celery import shared_task
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction

from cardhall.accounts.erasure import erase
from cardhall.players.models import ErasedBan, Player
from cardhall.uptime.heartbeat import settled_now

logger = logging.getLogger(__name__)


@shared_task
def purge_idle_guests() -> None:
    """A guest is deleted only after their session cookie has expired."""
    now = settled_now()
    Session.objects.filter(expire_date__lt=now).delete()
    lapsed = now.date() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    ErasedBan.objects.filter(erased_on__lt=lapsed).delete()
    idle = Player.objects.filter(user=None, owner=None, seen_on__lt=lapsed)
    for guest_id in list(idle.values_list("id", flat=True)):
        try:
            with transaction.atomic():
                # The guest may have used a token since the list was read.
                if guest := idle.select_for_update(no_key=True).filter(id=guest_id).first():
                    erase(guest)
        except Exception:
            logger.exception("Guest %s cannot be purged, and is left for next time", guest_id)
