"""Sends messages to the browsers' push services. Any other endpoint is refused."""

import json
import logging
import re
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from django.core.cache import cache
from django.utils import timezone

from cardhall.players.models import digest_of
from cardhall.push.models import Key, Subscription

# The libraries for keys and sending are imported where they are used: they are large, and many halls never need them.
if TYPE_CHECKING:
    from py_vapid import Vapid

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5.0
LONGEST_TTL = timedelta(days=28)  # Google accepts no longer TTL.
# Apple asks for a new token at most once an hour, and takes none that lasts over a day.
TOKEN_REUSED_FOR, TOKEN_LASTS = timedelta(hours=6), timedelta(hours=12)
# Apple refuses a contact that is not at a public domain. This one is reserved for examples, and reaches nobody.
NO_CONTACT = "mailto:cardhall@example.com"
PUBLIC_ORIGIN = re.compile(
    r"https://([a-z0-9-]+\.)+(?!(local|localhost|lan|home|internal|arpa|test|invalid)$)[a-z][a-z0-9-]+"
)

# Each service has its own threads, so that a slow one delays no other.
SERVICES = {
    re.compile(rf"https://{start}/[!-~]+"): ThreadPoolExecutor(4, thread_name_prefix="push")
    for start in (
        r"fcm\.googleapis\.com",
        r"jmt17\.google\.com/fcm/send",  # Every Chromium build but stable Chrome uses this.
        r"updates\.push\.services\.mozilla\.com",
        r"[a-z0-9-]+\.push\.apple\.com",
        r"[a-z0-9-]+\.notify\.windows\.com",
    )
}


class Answer(NamedTuple):
    status: int | None
    """None if there was no answer."""
    retry_after: int = 0

    @property
    def is_gone(self) -> bool:
        return self.status in (404, 410)

    @property
    def is_transient(self) -> bool:
        return self.status is None or self.status in (408, 429) or self.status >= 500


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


def authorization(subscription: Subscription) -> dict[str, str]:
    """Returns the VAPID header (RFC 8292) that identifies this install to a push service."""
    key, service = private_key(), urlsplit(subscription.endpoint)
    contact = subscription.origin if PUBLIC_ORIGIN.fullmatch(subscription.origin) else NO_CONTACT
    claims = {"aud": f"{service.scheme}://{service.netloc}", "sub": contact}

    def sign() -> dict[str, str]:
        return dict(key.sign(claims | {"exp": int((timezone.now() + TOKEN_LASTS).timestamp())}))

    name = f"push-token:{digest_of(f'{key.public_pem()}{claims}')}"
    return cache.get_or_set(name, sign, TOKEN_REUSED_FOR.seconds) or sign()


def send(subscription: Subscription, message: dict[str, str], topic: str, ttl: timedelta) -> Future[Answer]:
    """Returns at once. A later message on the same topic replaces one that has not been delivered."""
    if not (threads := service_at(subscription.endpoint)):
        unknown = Future[Answer]()
        unknown.set_result(Answer(410))
        return unknown
    headers = {"Topic": topic, "Urgency": "high", **authorization(subscription)}
    return threads.submit(post, subscription, json.dumps(message), headers, int(ttl.total_seconds()))


def post(subscription: Subscription, data: str, headers: dict[str, str], ttl: int) -> Answer:
    import requests
    from pywebpush import WebPusher

    address = {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}}
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            response = WebPusher(address, session).send(data, headers, ttl, timeout=TIMEOUT_SECONDS)
    except Exception as error:
        # Only the exception's type is logged, since its message contains the endpoint.
        logger.warning("A push service did not take a message: %s", type(error).__name__)
        return Answer(None)
    pause = response.headers.get("Retry-After", "")[:9]
    answer = Answer(response.status_code, int(pause) if pause.isdecimal() else 0)
    if not (response.ok or answer.is_gone):
        logger.warning("A push service did not take a message: %s", answer.status)
    return answer
