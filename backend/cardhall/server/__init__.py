"""Settings, URLs, and the ASGI and Celery wiring."""

# Django imports this package for its settings, which makes ours the app that tasks are sent through.
from cardhall.server.celery import app

__all__ = ["app"]
