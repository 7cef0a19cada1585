"""Plays matches as a device does, through the engine's JSON requests."""

import json
from functools import cache

from cardhall.games.match import engine
from cardhall.games.registry import PACKAGES
from tests.people import sensible_move
from tests.positions import seed_of


def ask(name, **request):
    reply = json.loads(engine.ask(name, json.dumps(request)))
    return reply.get("answer") or reply


class Device:
    def __init__(self, game="sevens", bots=("medium",) * 3, seed=0, **options):
        self.frames = []
        self.change("start", game=game, options={"deals": 1} | options, bots=bots, seed=seed_of(seed).hex())

    def change(self, name, **request):
        self.last = ask(name, **({} if name == "start" else {"save": self.save}), **request)
        self.save = self.last["save"]
        self.frames += self.last["frames"]
        self.match = (self.last.get("position") or self.frames[-1])["match"]
        return self.last

    def to_my_turn(self):
        while set(self.match["to_act"]) - {0}:
            self.change("play_bot")
        return self.match

    def play(self, move=None, hinted=False):
        self.to_my_turn()
        move = self.change("hint")["hint"]["move"] if hinted else move or sensible_move(self.match)
        self.change("play", move=move)
        return self.to_my_turn()

    def finish(self, hinted=False):
        while self.to_my_turn()["status"] == "playing":
            self.play(hinted=hinted)
        return self.last["ending"]


@cache
def short_record():
    return Device("durak", ["easy"]).finish()["record"]


def seeded_match(game):
    """The browser tests play the same match under Pyodide. Seat 0 follows every hint."""
    device = Device(game, ["hard", "medium", "easy"], seed=1)
    return {"ending": device.finish(hinted=True), "review": ask("price", save=device.save)}


if __name__ == "__main__":
    print(json.dumps({"seed": seed_of(1).hex(), "matches": {game: seeded_match(game) for game in PACKAGES}}))
