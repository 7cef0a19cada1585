"""Streams and long polls, which a view hands over to the event loop."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple, Protocol, Self

from django.http import HttpRequest, HttpResponse
from pydantic import GetJsonSchemaHandler
from pydantic_core import to_json

from cardhall.games.core.shapes import Shape
from cardhall.live.bus import Message, bus

HANDOVER = "cardhall.handover"
WAITED = "cardhall.waited"
MEDIA_TYPE = "text/event-stream"


class Event(NamedTuple):
    name: str
    data: object
    id: int | None = None

    def encode(self) -> bytes:
        id_line = b"" if self.id is None else b"id: %d\n" % self.id
        data = self.data if isinstance(self.data, bytes) else to_json(self.data)
        return b"event: %s\n%sdata: %s\n\n" % (self.name.encode(), id_line, data)


class AsJsonText:
    """Marks an event's `data` in the OpenAPI document as a string that holds JSON of this type."""

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"type": "string", "contentMediaType": "application/json", "contentSchema": handler(schema)}


class Heartbeat(Shape):
    seq: int | None
    """On a match's stream, that of its last entry. A client that has less has missed something."""


class HeartbeatEvent(Shape):
    """Sent every ten seconds. After a longer silence, connect again."""

    event: Literal["heartbeat"]
    data: Annotated[Heartbeat, AsJsonText]


class Listener(Protocol):
    """The authenticated caller of a stream or a long poll."""

    @property
    def channel(self) -> str:
        """Identifies the caller. A message on this channel means that their credentials have changed."""

    @classmethod
    def valid_among(cls, listeners: Sequence[Self]) -> list[Self]:
        """Returns the listeners whose credentials are still valid."""


class Feed(ABC):
    """The events of one stream."""

    channel: str
    done = False
    seq: int | None = None
    present_as: int | None = None
    """The seat by which the channel's other streams see this one as connected."""
    lag = 0.0
    """The longest random delay, in seconds, which spreads out the work for a channel with many streams."""
    changes_at: datetime | None = None
    """The next time at which `read` may give a different result without any write."""

    @abstractmethod
    def read(self) -> Sequence[Event]:
        """Returns new events from the database. It runs in a thread, and again at once while `behind`."""

    def events_for(self, message: Message) -> Sequence[Event] | None:
        """Returns the events for a message, or None if they need a `read`. It must not block."""
        return None

    @classmethod
    def poll(cls, feeds: Sequence[Self]) -> Any:
        """Queries the database once for many feeds at their heartbeat, for `is_current`. It runs in a thread."""
        return None

    def is_current(self, polled: Any) -> bool:
        """Returns whether the result of `poll` shows that there is nothing to `read`. It must not block."""
        return False

    def accepts_transient(self, name: str) -> bool:
        """Returns whether this stream is sent the transient events of that name."""
        return True

    def close(self) -> None:  # noqa: B027
        """Runs in a thread after the stream has ended."""

    @property
    def behind(self) -> int:
        """The number of events that are known and not yet sent."""
        return 0


@dataclass(frozen=True)
class Stream:
    feed: Feed
    listener: Listener | None


@dataclass(frozen=True)
class Wait:
    channel: str
    ready: Callable[[], bool]
    seconds: float
    listener: Listener | None


def stream(request: HttpRequest, feed: Feed, listener: Listener | None) -> HttpResponse:
    """Responds with the feed's events. A plain WSGI server cannot wait, so it sends only the current ones."""
    handed_over = hand_over(request, Stream(feed, listener))
    body = b"" if handed_over else b"".join(event.encode() for event in feed.read())
    return HttpResponse(body, content_type=MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})


def wait(request: HttpRequest, until: Wait) -> None:
    """Asks the gateway to discard this response, and to call the view again once `ready` or timed out."""
    if until.seconds and not request.META.get("asgi.scope", {}).get(WAITED):
        hand_over(request, until)


def hand_over(request: HttpRequest, work: Stream | Wait) -> bool:
    if request.method == "HEAD" or "asgi.scope" not in request.META:
        return False
    request.META["asgi.scope"][HANDOVER] = work
    return True


def publish_transient(channel: str, name: str, data: Shape) -> None:
    """Sends an event to the streams that are open now. It is not stored, and has no id."""
    bus.publish(channel, Message("transient", [name, data]))
