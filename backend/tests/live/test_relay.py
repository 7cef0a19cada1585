"""Two web processes' buses, through a real Redis."""

import asyncio

import pytest

from cardhall.live.bus import REREAD, Bus, Message
from tests.services import Redis

pytestmark = pytest.mark.deployed


def between_two(settings, scene, protocol=3):
    async def run(redis):
        buses = Bus(), Bus()
        listening = [asyncio.create_task(bus.listen()) for bus in buses]
        await asyncio.sleep(0)
        async with asyncio.timeout(60):
            for bus in buses:
                await settled(bus)
            await scene(redis, *buses)
        for task in listening:
            task.cancel()

    with Redis() as redis:
        settings.REDIS_URL = f"{redis.url}?protocol={protocol}"
        asyncio.run(run(redis))


async def settled(bus):
    while not (await bus.relay.subscriber.ping(1) and await bus.relay.publisher.ping(1)):
        pass


@pytest.mark.parametrize("protocol", [2, 3])
def test_a_process_is_sent_only_the_channels_that_it_has_a_stream_for(settings, protocol):
    async def scene(redis, one, other):
        async with one.subscribe(["a"]) as own, other.subscribe(["a"]) as theirs:
            await settled(one), await settled(other)
            assert one.redis.pubsub_channels() == [f"{one.prefix}a".encode()]
            for channel, number in (("b", 1), ("a", 2), ("a", 3)):
                one.publish(channel, Message("changed", number, shared={"secret": "position"}))
            heard = [await theirs.get(), await theirs.get()]
            assert [(message.data, message.shared) for message in heard] == [(2, {}), (3, {})]
            await settled(one)
            assert [message.data for message in own.messages] == [2, 3]
        await settled(one), await settled(other)
        assert one.redis.pubsub_channels() == []

    between_two(settings, scene, protocol)


def test_streams_read_again_when_redis_goes_and_hear_again_when_it_is_back(settings):
    async def scene(redis, one, other):
        async with other.subscribe(["a"]) as inbox:
            redis.stop()
            assert (await inbox.get(), other.degraded) == (REREAD, True)
            await asyncio.to_thread(redis.start)
            await settled(one), await settled(other)
            one.publish("a", Message("changed", 1))
            while (await inbox.get()).data != 1:
                pass

    between_two(settings, scene)
