from threading import Lock

from celery import shared_task

from cardhall.outages import queue
from cardhall.reviews.working import work_on_next

# A worker's few threads also play the bots, so reviews get only one of them.
reviewing = Lock()


@shared_task
def work_on_reviews() -> None:
    """A task that finds another at work can leave, since that one goes on until nothing is due."""
    if reviewing.acquire(blocking=False):
        try:
            worked = work_on_next()
        finally:
            reviewing.release()
        if worked:
            queue(work_on_reviews)
