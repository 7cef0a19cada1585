"""Settings, URLs, and the ASGI and Celery wiring."""

# Django imports this package for its settings, so our Celery app is the default before any task is sent.
from cardhall.server.celery import app

__all__ = ["app"]
