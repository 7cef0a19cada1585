"""The waiting loops, with feeds of our own."""

import asyncio

import pytest

from cardhall.gateway import application
from cardhall.gateway.bridge import Answer
from cardhall.live import bus as bus_module
from cardhall.live import heartbeats, loops
from cardhall.live.bus import REREAD, Message, bus
from cardhall.live.feeds import HANDOVER, Event, Feed, Stream, Wait

pytestmark = pytest.mark.once


@pytest.fixture(autouse=True)
def quick_heartbeat(monkeypatch):
    for module in (loops, heartbeats):
        monkeypatch.setattr(module, "HEARTBEAT_SECONDS", 0.01)
    monkeypatch.setattr(loops, "close_old_connections", lambda: None)
    yield
    bus.loop = None


class Counting(Feed):
    """Has something new each time that it is read, and never says so on the bus."""

    channel, seq = "counting", 0

    def __init__(self, until):
        self.until = until

    def read(self):
        self.seq += 1
        self.done = self.seq == self.until
        return [Event("count", self.seq, self.seq)]


def streamed(stream):
    chunks = []

    async def write(chunk):
        chunks.append(chunk)

    asyncio.run(loops.Streaming(stream, write).run())
    return b"".join(chunks)


def test_a_lost_wake_up_is_made_good_at_the_next_heartbeat():
    sent = streamed(Stream(Counting(until=3), None))
    assert b'event: heartbeat\ndata: {"seq":2}\n\n' in sent
    assert sent.endswith(b"event: count\nid: 3\ndata: 3\n\n")


def test_a_long_poll_does_not_depend_on_its_wake_up():
    answers = iter([False, False, True])
    asyncio.run(loops.wait_until(Wait("quiet", lambda: next(answers), 60, None)))
    assert next(answers, "all asked") == "all asked"


def test_a_stream_ends_when_its_credentials_do():
    feed = Counting(until=99)

    class Listener:
        channel = "someone"

        @classmethod
        def valid_among(cls, listeners):
            return listeners if feed.seq < 2 else []

    assert streamed(Stream(feed, Listener())).count(b"event: count") == 2


def test_a_slow_readers_inbox_is_bounded_and_tells_it_to_look_again():
    async def flood():
        async with bus.subscribe(["busy"]) as inbox:
            for number in range(1000):
                bus.deliver("busy", Message("changed", number))
            return inbox.messages

    held = asyncio.run(flood())
    assert len(held) <= bus_module.INBOX_SIZE
    assert held[0] == REREAD
    assert "busy" not in bus.inboxes


def test_open_streams_are_limited_and_closing_ends_them(monkeypatch):
    monkeypatch.setattr(application, "STREAMS_A_PLAYER", 2)
    statuses = []

    async def django(scope, body):
        scope[HANDOVER] = Stream(Counting(until=None), None)
        return Answer(200, [], b"")

    async def connect(door):
        packets = asyncio.Queue()
        packets.put_nowait({"type": "http.request"})

        async def send(packet):
            statuses.extend([packet["status"]] if "status" in packet else [])
            if len(statuses) == 3:
                door.close()

        await door({"type": "http", "path": "/", "headers": []}, packets.get, send)

    async def three():
        door = application.Gateway(django)
        await asyncio.gather(*(connect(door) for _ in range(3)))
        return door.open

    assert not asyncio.run(three())
    assert statuses == [200, 200, 429]
