from celery import shared_task

from cardhall.accounts import purge


@shared_task
def purge_idle_guests() -> None:
    purge.purge_idle_guests()
