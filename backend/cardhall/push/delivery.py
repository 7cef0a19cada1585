"""Hands messages to the browsers' push services, and to nothing else."""

import json
import logging
import re
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from django.db import connection

from cardhall.push.models import Key, Subscription

# The libraries for keys and sending are imported where they are used: they are large, and many halls never need them.
if TYPE_CHECKING:
    from py_vapid import Vapid

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5.0
KEPT_FOR_SECONDS = 3600
GONE = (404, 410)

# Each has threads of its own, so that a slow one holds up no other.
SERVICES = {
    re.compile(rf"https://{host}/[!-~]+"): ThreadPoolExecutor(4, thread_name_prefix="push")
    for host in (
        r"fcm\.googleapis\.com",
        r"updates\.push\.services\.mozilla\.com",
        r"[a-z0-9-]+\.push\.apple\.com",
        r"[a-z0-9-]+\.notify\.windows\.com",
    )
}


def service_at(endpoint: str) -> ThreadPoolExecutor | None:
    return next((threads for pattern, threads in SERVICES.items() if pattern.fullmatch(endpoint)), None)


def private_key() -> "Vapid":
    from py_vapid import Vapid

    def new_pem() -> str:
        made = Vapid()
        made.generate_keys()
        return str(made.private_pem().decode())

    return Vapid.from_pem(Key.objects.get_or_create(id=1, defaults={"pem": new_pem})[0].pem.encode())


def public_key() -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid.utils import b64urlencode

    return str(b64urlencode(private_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def send(subscription: Subscription, message: dict[str, str], topic: str) -> Future[None] | None:
    """Returns at once. A later message on the same topic replaces one that has not been delivered."""
    threads = service_at(subscription.endpoint)
    return threads.submit(post, subscription, json.dumps(message), topic, private_key()) if threads else None


def post(subscription: Subscription, data: str, topic: str, key: "Vapid") -> None:
    import requests
    from pywebpush import WebPushException, webpush

    address = {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}}
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                address,
                data,
                key,
                {"sub": subscription.origin},
                timeout=TIMEOUT_SECONDS,
                ttl=KEPT_FOR_SECONDS,
                headers={"Topic": topic, "Urgency": "high"},
                requests_session=session,
            )
    except Exception as error:
        status = getattr(error.response, "status_code", None) if isinstance(error, WebPushException) else None
        if status in GONE:
            Subscription.objects.filter(id=subscription.id).delete()
            connection.close()
        else:
            # Not the error's own words, which hold the endpoint.
            logger.warning("A push service did not take a message: %s", status or type(error).__name__)
