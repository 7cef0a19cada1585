"""Who is connected. Streams tell each other over the bus, so nothing is stored that could go stale."""

import time
import uuid
from typing import Annotated, Literal

from cardhall.games.core.shapes import Shape
from cardhall.live.bus import Message, bus
from cardhall.live.feeds import AsJsonText, Event

FORGET_SECONDS = 25


class Presence(Shape):
    seats: list[int]
    """Those with a stream open."""


class PresenceEvent(Shape):
    event: Literal["presence"]
    data: Annotated[Presence, AsJsonText]


class PresenceTracker:
    """One stream's knowledge of the others on its channel."""

    def __init__(self) -> None:
        self.name = uuid.uuid4().hex
        self.heard: dict[str, tuple[int, float]] = {}
        self.told: list[int] | None = None

    def greeting(self, seat: int | None, asking: bool = False) -> Message:
        """Says where this stream sits, or with None that it has gone. A newcomer asks the others to answer."""
        return Message("presence", [self.name, seat, asking])

    def hear(self, name: str, seat: int | None, asking: bool) -> bool:
        """Note a greeting, and say whether it wants an answer."""
        if seat is None:
            self.heard.pop(name, None)
        else:
            self.heard[name] = (seat, time.monotonic())
        return asking and name != self.name

    def news(self) -> list[Event]:
        if not bus.deaf:
            recently = time.monotonic() - FORGET_SECONDS
            self.heard = {name: (seat, at) for name, (seat, at) in self.heard.items() if at > recently}
        seats = sorted({seat for seat, _ in self.heard.values()})
        if seats == (self.told or []):
            return []
        self.told = seats
        return [Event("presence", Presence(seats=seats))]
