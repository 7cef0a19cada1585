"""What a view hands over, to be waited on."""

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

    def encoded(self) -> "Event":
        """The same, with its data written once for many streams."""
        return self._replace(data=to_json(self.data))


class AsJsonText:
    """Marks an event's `data` for the document: on the wire it is text, which holds JSON of this type."""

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
    """Whoever holds a stream open."""

    @property
    def channel(self) -> str:
        """Names them, and carries word that their credentials have changed."""

    @classmethod
    def valid_among(cls, listeners: Sequence[Self]) -> list[Self]:
        """Those whose credentials still hold."""


class Feed(ABC):
    """The events of one stream."""

    channel: str
    done = False
    seq: int | None = None
    present_as: int | None = None
    """The seat by which the channel's other streams see this one as connected."""
    lag = 0.0
    """Up to so many seconds late, at random, so that a crowd on one channel is not all served in one breath."""
    changes_at: datetime | None = None
    """When the passing of time alone may next change what `read` finds."""

    @abstractmethod
    def read(self) -> Sequence[Event]:
        """Whatever is new in the database. Called in a thread, and again at once while `behind`."""

    def hear(self, message: Message) -> Sequence[Event] | None:
        """The events for a message, if it tells enough, or None to `read`. Must not block."""
        return None

    @classmethod
    def survey(cls, feeds: Sequence[Self]) -> Any:
        """Look at the database once for many feeds, at their heartbeat. Called in a thread."""
        return None

    def is_current(self, surveyed: Any) -> bool:
        """Whether the survey shows that there is nothing to `read`. Must not block."""
        return False

    def passes_on(self, name: str) -> bool:
        """Whether this stream is sent the passing events of that name."""
        return True

    def close(self) -> None:  # noqa: B027
        """Called in a thread once the stream has ended."""

    @property
    def behind(self) -> int:
        """By how many events."""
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
    """Answer with the feed's events. A plain WSGI server, which cannot wait, sends those there are now."""
    handed_over = hand_over(request, Stream(feed, listener))
    body = b"" if handed_over else b"".join(event.encode() for event in feed.read())
    return HttpResponse(body, content_type=MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})


def wait(request: HttpRequest, until: Wait) -> None:
    """Have this answer dropped, and the view called once more when `ready` or out of time."""
    if until.seconds and not request.META.get("asgi.scope", {}).get(WAITED):
        hand_over(request, until)


def hand_over(request: HttpRequest, work: Stream | Wait) -> bool:
    if request.method != "GET" or "asgi.scope" not in request.META:
        return False
    request.META["asgi.scope"][HANDOVER] = work
    return True


def pass_on(channel: str, name: str, data: Shape) -> None:
    """Send a passing event to the streams that are open now. It is not stored, and has no id."""
    bus.publish(channel, Message("passing", [name, data]))
