"""People who keep playing through every fault, as a careful client would, and note what they are told."""

import time
from collections import defaultdict
from itertools import takewhile
from random import Random

import httpx

from tests.people import ok, sensible_move

GIVE_UP_SECONDS = 180


class Player:
    def __init__(self, stack, number):
        self.lines = [stack.visitor(web) for web in range(len(stack.webs))]
        self.lines[0].become_guest(f"Player {number}")
        for line in self.lines:
            line.headers["Authorization"] = self.lines[0].headers["Authorization"]
        self.random = Random(number)
        self.acknowledged = defaultdict(list)
        """Each move answered with 200, by match and seat."""
        self.progress = defaultdict(dict)
        """When each `seq` was first seen, by match."""

    def ask(self, method, path, **options):
        """Sends to any web process, again and again until one answers."""
        end = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < end:
            try:
                response = self.random.choice(self.lines).request(method, path, **options)
                if response.status_code != 503:
                    return response
            except httpx.TransportError:
                pass
            time.sleep(0.1)
        raise AssertionError(f"{method} {path} went unanswered")

    def start(self, game):
        response = self.ask("POST", "/matches", json={"game": game, "bots": ["medium"] * 3})
        # The answer to an earlier try may have been lost.
        return response.json()["params"]["match_id"] if response.status_code == 409 else ok(response, 201)["id"]

    def host(self, friend):
        """Starts a match for the two of them and two bots. A step whose answer was lost may be refused as done."""
        path = "/tables/" + ok(self.ask("POST", "/tables", json={"game": "sevens"}), 201)["code"]
        ok(friend.ask("POST", f"{path}/join", json={}))
        for step, body in [("bots", {"level": "medium"}), ("bots", {"level": "easy"}), ("start", {})]:
            assert self.ask("POST", f"{path}/{step}", json=body).status_code in (200, 409)
        return ok(self.ask("GET", path))["match_id"]

    def play(self, match_id, pause):
        """To the match's end. Returns its record."""
        path, seen = f"/matches/{match_id}", self.progress[match_id]
        while True:
            match = ok(self.ask("GET", f"{path}/turn?timeout=25"))
            since = seen.setdefault(match["seq"], time.monotonic())
            assert time.monotonic() < since + GIVE_UP_SECONDS, f"match {match_id} is stuck at {match['seq']}"
            if match["status"] != "playing":
                return ok(self.ask("GET", f"{path}/record"))
            if match["seat"] in match["to_act"]:
                pause()
                move = sensible_move(match)
                ok(self.ask("POST", f"{path}/moves", json={"step": match["step"], "move": move}))
                self.acknowledged[match_id, match["seat"]].append(move)

    def watch(self, match_id):
        """Follows a match's stream to its end, resuming as often as need be. Returns each frame's `seq`."""
        heard, end = [0], time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < end:
            try:
                line, resume = self.random.choice(self.lines), {"Last-Event-ID": str(heard[-1])}
                with line.events(f"/matches/{match_id}/events", **resume) as events:
                    for event in takewhile(lambda _: time.monotonic() < end, events):  # noqa: B023
                        if event.name == "frame":
                            heard.append(int(event.id))
                            end = time.monotonic() + GIVE_UP_SECONDS
                            if event.data["match"]["status"] != "playing":
                                return heard[1:]
            except httpx.TransportError:
                pass
            except AssertionError as refusal:
                if "unavailable" not in str(refusal):
                    raise
            time.sleep(0.1)
        raise AssertionError(f"the stream of match {match_id} never reached its end")
