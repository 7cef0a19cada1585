from datetime import timedelta

from celery import shared_task
from django.db.models import Exists, OuterRef

from cardhall.tables.members import reopeners
from cardhall.tables.models import SeatLink, Table
from cardhall.uptime.heartbeat import settled_now

# An expired table that nobody can reopen is kept this long, so that its link says expired and not unknown.
REMEMBERED_FOR = timedelta(days=365)


@shared_task
def forget_old_tables() -> None:
    now = settled_now()
    SeatLink.objects.filter(expires_at__lt=now).delete()
    old = Table.objects.filter(expires_at__lt=now - REMEMBERED_FOR).exclude(match__status="playing")
    old.filter(~Exists(reopeners().filter(table=OuterRef("id")))).delete()
