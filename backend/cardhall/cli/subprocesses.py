"""Runs an external program as a player. It reads `{"match": …, "log": […]}` as a line, and writes a move as one."""

import atexit
import json
import reprlib
import shlex
import shutil
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread

from cardhall.cli.failure import Failure
from cardhall.games.arena.outsiders import Json
from cardhall.games.arena.playing import BotError

LONGEST_ANSWER = 65536
SECONDS_TO_EXIT = 1


class Subprocess:
    """It starts on first use, and is reused for later matches. It inherits our standard error."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self.command, self.timeout = command, timeout
        self.process: Popen[bytes] | None = None
        atexit.register(self.stop)

    def __call__(self, match: Json, log: list[Json]) -> object:
        try:
            return self.ask(json.dumps({"match": match, "log": log}).encode() + b"\n")
        except BotError:
            self.stop(grace_seconds=0)
            raise

    def ask(self, question: bytes) -> object:
        try:
            process = self.process = self.process or Popen(self.command, stdin=PIPE, stdout=PIPE)
        except OSError as error:
            raise BotError(f"could not be started: {error.strerror}") from None
        # The exchange runs in a thread, since even the write blocks if the program does not read.
        answers = SimpleQueue[bytes]()
        Thread(target=lambda: answers.put(exchange(process, question)), daemon=True).start()
        try:
            line = answers.get(timeout=self.timeout)
        except Empty:
            raise BotError(f"gave no answer in {self.timeout:g} s. Does it end each line, and flush it?") from None
        if not line:
            with suppress(TimeoutExpired):
                raise BotError(f"exited with status {process.wait(SECONDS_TO_EXIT)}")
            raise BotError("closed its output")
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            raise BotError(
                f"answered {reprlib.repr(line.decode(errors='replace').strip())}, which is not JSON"
            ) from None

    def stop(self, grace_seconds: float = SECONDS_TO_EXIT) -> None:
        if process := self.process:
            self.process = None
            if grace_seconds:
                with suppress(TimeoutExpired):
                    process.communicate(timeout=grace_seconds)
            process.kill()
            process.wait()


def exchange(process: Popen[bytes], question: bytes) -> bytes:
    assert process.stdin
    assert process.stdout
    with suppress(OSError):
        process.stdin.write(question)
        process.stdin.flush()
    return process.stdout.readline(LONGEST_ANSWER)


@cache
def subprocess_for(command: str, timeout: float, entrant: int) -> Subprocess:
    """Returns one process per entrant, so that seats with the same command cannot see each other's cards."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise Failure(f"cannot run {command!r}: {error}") from None
    if not words or not shutil.which(words[0]):
        raise Failure(f"cannot run {command!r}: there is no such program")
    return Subprocess(words, timeout)
