from datetime import timedelta

from celery import shared_task

from cardhall.tables.models import SeatLink, Table
from cardhall.uptime.heartbeat import settled_now

# Until then an old link says that its table expired, rather than that there never was one.
REMEMBERED_FOR = timedelta(days=365)


@shared_task
def forget_old_tables() -> None:
    now = settled_now()
    SeatLink.objects.filter(expires_at__lt=now).delete()
    Table.objects.filter(expires_at__lt=now - REMEMBERED_FOR).exclude(match__status="playing").delete()
