"""Who is connected. Streams tell each other over the bus, so nothing is stored that could go stale."""

import time
import uuid
from typing import Annotated, Literal

from cardhall.games.core.shapes import Shape
from cardhall.live.bus import bus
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

    def receive(self, name: str, seat: int | None) -> bool:
        """Records a stream's announcement, and returns whether it is news. Most only repeat the last."""
        known, _ = self.heard.pop(name, (None, 0))
        if seat is not None:
            self.heard[name] = (seat, time.monotonic())
        return seat != known

    def changes(self) -> list[Event]:
        if not bus.degraded:
            recently = time.monotonic() - FORGET_SECONDS
            self.heard = {name: (seat, at) for name, (seat, at) in self.heard.items() if at > recently}
        seats = sorted({seat for seat, _ in self.heard.values()})
        if seats == (self.told or []):
            return []
        self.told = seats
        return [Event("presence", Presence(seats=seats))]
