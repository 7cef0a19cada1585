from threading import Lock

from celery import shared_task

from cardhall.accounts import mail, purge

# A worker's few threads also play the bots, so a slow mail server gets only one of them.
sending = Lock()


@shared_task
def send_due_mail() -> None:
    """A task that finds another at work can leave, since the sweeper comes back for what is left."""
    if sending.acquire(blocking=False):
        try:
            mail.send_due()
        finally:
            sending.release()


@shared_task
def send_reset_mail(account_id: int, language: str) -> None:
    """Release 1.0 may have left this in the broker."""
    mail.post_reset(account_id, language)
    send_due_mail()


@shared_task
def purge_idle_guests() -> None:
    purge.purge_idle_guests()
