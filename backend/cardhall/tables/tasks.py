from datetime import timedelta

from celery import shared_task

from cardhall.tables.models import SeatLink, Table
from cardhall.uptime.heartbeat import settled_now

# An expired table is kept this long, so that an old link reports it as expired and not as unknown.
REMEMBERED_FOR = timedelta(days=365)


@shared_task
def forget_old_tables() -> None:
    now = settled_now()
    SeatLink.objects.filter(expires_at__lt=now).delete()
    Table.objects.filter(expires_at__lt=now - REMEMBERED_FOR).exclude(match__status="playing").delete()
