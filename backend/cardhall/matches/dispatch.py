"""Queues the task that plays the bots. Its overhead exceeds the bots' work, so under load matches are batched."""

import time
from threading import Lock, Timer

from celery import current_app

from cardhall.lib.redis import queue

# The task is sent by name, because `tasks` imports this module indirectly.
TAKE_TURNS = "cardhall.matches.tasks.take_turns"
GATHERING_SECONDS = 0.03
# A process is busy once this many matches have called within this time.
BUSY_CALLS, BUSY_SECONDS = 3, 0.2


class BotDispatcher:
    def __init__(self) -> None:
        self.lock = Lock()
        self.gathered: list[str] = []
        self.lately: dict[str, float] = {}

    def call(self, match_id: str) -> None:
        """Queues the task at once or, if several matches have just called, in a batch shortly afterwards."""
        with self.lock:
            now = time.monotonic()
            others = [(other, at) for other, at in self.lately.items() if other != match_id and at > now - BUSY_SECONDS]
            self.lately = dict([*others, (match_id, now)][-BUSY_CALLS:])
            if self.gathered or len(self.lately) >= BUSY_CALLS:
                if not self.gathered:
                    Timer(GATHERING_SECONDS, self.send_gathered).start()
                self.gathered.append(match_id)
                return
        queue(current_app.signature(TAKE_TURNS), match_id)

    def send_gathered(self) -> None:
        with self.lock:
            gathered, self.gathered = self.gathered, []
        queue(current_app.signature(TAKE_TURNS), *gathered)


dispatcher = BotDispatcher()
