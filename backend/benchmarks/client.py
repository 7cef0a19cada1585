"""A client as light as the peer's: one event loop and bare sockets, with every answer and event parsed.

The tests' own client takes more CPU than the server does, and the two share a machine.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, Coroutine, Iterable
from contextlib import aclosing, closing
from typing import Any

import uvloop
from pydantic_core import from_json, to_json

from benchmarks.load import Match, Person, milliseconds_since
from tests.people import sensible_move


class Client:
    """Sends one person's requests on one connection, with their token or cookies."""

    def __init__(self, person: Person) -> None:
        self.address = person.base_url.host, person.base_url.port
        cookies = "; ".join(f"{name}={value}" for name, value in person.cookies.items())
        if token := person.headers.get("Authorization"):
            self.headers = f"Host: localhost\r\nAuthorization: {token}\r\n"
        else:
            self.headers = f"Host: localhost\r\nCookie: {cookies}\r\nX-CSRFToken: {person.cookies['csrftoken']}\r\n"
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object) -> Any:
        reader, writer = self.connection = self.connection or await asyncio.open_connection(*self.address)
        sent = to_json(body)
        head = f"POST /api/v1{path} HTTP/1.1\r\n{self.headers}Content-Type: application/json\r\n"
        writer.write(f"{head}Content-Length: {len(sent)}\r\n\r\n".encode() + sent)
        answer = await reader.readuntil(b"\r\n\r\n")
        content = await reader.readexactly(int(answer.partition(b"content-length:")[2].partition(b"\r")[0]))
        assert answer.startswith(b"HTTP/1.1 20"), content
        return from_json(content)

    async def move(self, match: Match) -> None:
        await self.post(f"/matches/{match['id']}/moves", {"step": match["step"], "move": sensible_move(match)})

    async def follow(self, match: Match, query: str = "") -> AsyncGenerator[Match, None]:
        """Yields the match after each entry, as the stream gives it."""
        reader, writer = await asyncio.open_connection(*self.address)
        with closing(writer):
            writer.write(f"GET /api/v1/matches/{match['id']}/events{query} HTTP/1.1\r\n{self.headers}\r\n".encode())
            if not (answer := await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200"):
                raise ConnectionError(answer)
            while size := int(await reader.readuntil(b"\r\n"), 16):
                for event in (await reader.readexactly(size + 2)).split(b"\n\n")[:-1]:
                    data = from_json(event.partition(b"\ndata: ")[2])
                    if event.startswith((b"event: match", b"event: frame")):
                        yield data.get("match", data)

    def close(self) -> None:
        if self.connection:
            self.connection[1].close()
        self.connection = None


async def play_by_stream(person: Person, match: Match, waits: list[float] | None = None) -> list[float]:
    """Plays a seat to the end, receiving every entry. Returns how long each move took to be acknowledged."""
    waits, seq = [] if waits is None else waits, None
    with closing(Client(person)) as client:
        async with aclosing(client.follow(match)) as pictures:
            async for match in pictures:
                assert seq is None or match["seq"] == seq + 1, "a frame was missed"
                seq = match["seq"]
                if match["legal_moves"]:
                    sent = time.perf_counter()
                    await client.move(match)
                    waits.append(milliseconds_since(sent))
    assert match["status"] == "finished"
    return waits


def together(players: Iterable[Coroutine[Any, Any, list[float]]]) -> list[float]:
    async def gathered() -> list[list[float]]:
        return await asyncio.gather(*players)

    return [wait for waits in uvloop.run(gathered()) for wait in waits]
