"""A person with two browsers, who does things at random and writes down what the server answers."""

import time
import uuid
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Thread

import httpx

from tests.people import parse_events

GAMES = [{"game": game, "options": {"deals": 2}} for game in ("macao", "durak")]
# Each step's weight, the power that it needs, and whether it needs a match in play or none.
STEPS = {
    "join": (8, "come", None),
    "watch": (2, "come", None),
    "leave": (2, "watch", None),
    "leave_match": (2, "play", "playing"),
    "remove": (3, "free_absent_seat", None),
    "readmit": (3, "remove", None),
    "move_seat": (2, "move_own_seat", None),
    "give_seat": (8, "give_seat", "playing"),
    "claim_gift": (3, "come", None),
    "erase": (0.4, None, None),
    "merge": (0.4, None, None),
    "rename": (0.3, None, None),
    "set_rules": (3, "set_rules", "waiting"),
    "set_access": (5, "set_access", None),
    "set_clock": (1, "set_clock", None),
    "start": (12, "start", "waiting"),
    "stand_in": (8, "call_stand_in", "playing"),
    "come_back": (3, "play", "playing"),
    "find_seat": (0.4, None, None),
    "write": (4, "talk", None),
    "mute": (1, "talk", None),
    "read": (3, None, None),
    "play": (20, "play", "playing"),
    "listen": (1, None, None),
    "doze": (0.5, None, None),
}


@dataclass
class Hall:
    """What the walkers share: three tables' codes as far as anyone has told them, and the record of the walk."""

    codes: list = field(default_factory=lambda: [None] * 3)
    gifts: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    done: Counter = field(default_factory=Counter)
    hands: dict = field(default_factory=lambda: defaultdict(set))
    """By match, deal and seat, the walkers who were sent that hand."""
    written: dict = field(default_factory=dict)
    """By text, the table's code and the times between which the message was stored."""
    heard: set = field(default_factory=set)
    arrivals: list = field(default_factory=list)
    departures: list = field(default_factory=list)


class Walker:
    def __init__(self, number, stack, hall, random):
        self.number, self.stack, self.hall, self.random = number, stack, hall, random
        self.browsers, self.listening = [self.new_browser(), self.new_browser()], []

    def new_browser(self):
        browser = self.stack.visitor(web=-self.random.randrange(2)).open_session(self.random.choice(["Ann", "Bo"]))
        browser.has_left = set()
        return browser

    def walk(self, steps):
        for _ in range(steps):
            self.step, self.me = "open", self.random.choices(self.browsers, [4, 1])[0]
            # Each has a usual table, so that people stay long enough for matches to go on.
            self.place = self.number % 3 if self.random.random() < 0.8 else self.random.randrange(3)
            if table := self.look():
                self.path, self.match = f"/tables/{table['code']}", f"/matches/{table['match_id']}"
                self.step = self.choose(table)
                getattr(self, self.step)(table)
        for thread in self.listening:
            thread.join()

    def choose(self, table):
        """Mostly a step that can succeed, and now and then one that must be refused."""
        weights = [
            weight * (1 if power in (None, *table["may"]) and status in (None, table["status"]) else 0.05)
            for weight, power, status in STEPS.values()
        ]
        return self.random.choices(list(STEPS), weights)[0]

    def send(self, method, path, **body):
        """The answer, if it was a success."""
        self.began = time.monotonic()
        answer = self.me.request(method, path, json=body if method not in ("GET", "DELETE") else None)
        if answer.status_code >= 500:
            self.hall.faults.append(f"{answer.status_code} for {method} {path}")
        if not answer.is_success:
            return None
        self.hall.done[self.step] += method != "GET"
        shown = answer.json() if answer.content else {"empty": True}
        if "view" in shown:
            self.note_hand(shown)
            if shown["view"]["hand"] and shown["status"] == "playing" and shown["id"] in self.me.has_left:
                self.hall.faults.append(f"A leaver was sent a hand by {method} {path}")
        return shown

    def note_hand(self, match):
        if match["view"]["hand"] is not None and match["status"] == "playing":
            self.hall.hands[match["id"], match["deal"], match["seat"]].add(self.number)

    def note_arrival(self, table):
        if table:
            self.hall.arrivals.append((table["code"], table["me"], self.number, self.began, time.monotonic()))
            self.me.has_left.discard(table["match_id"] if table["seat"] is not None else None)
        return table

    def note_departure(self, table, member):
        if table and member:
            self.hall.departures.append((table["code"], member, self.began, time.monotonic()))

    def look(self):
        code, own = self.hall.codes[self.place], self.send("GET", "/tables")["results"]
        if own and self.random.random() < 0.6:
            code = self.random.choice(own)["code"]
        answer = self.me.get(f"/tables/{code}") if code else None
        if not answer or answer.json().get("code") == "table_expired":
            opened = self.send("POST", "/tables", **self.random.choice(GAMES))
            self.hall.codes[self.place] = self.note_arrival(opened)["code"]
            return None
        if answer.status_code >= 500:
            self.hall.faults.append(f"{answer.status_code} for a table")
        if table := answer.is_success and answer.json():
            if table["seat"] is not None and code == self.hall.codes[self.place]:
                self.hall.codes[self.place] = table["code"]
            here = [each["id"] for kind in ("seats", "watchers", "removed") for each in table[kind] if each["id"]]
            self.others = [each for each in here if each != table["me"]]
        return table

    def join(self, table):
        self.note_arrival(self.send("POST", f"{self.path}/join"))

    def watch(self, table):
        self.note_arrival(self.send("POST", f"{self.path}/watch"))

    def find_seat(self, table):
        self.note_arrival(self.send("POST", "/lobby/join", game="macao"))

    def leave(self, table):
        if left := self.send("POST", f"{self.path}/leave"):
            self.note_departure(left, left["me"])
            if left["unseated"] == "left":
                self.me.has_left.add(left["match_id"])

    def leave_match(self, table):
        if self.send("POST", f"{self.match}/leave"):
            self.me.has_left.add(table["match_id"])

    def remove(self, table):
        routes = [f"seats/{seat['number']}?bar={self.random.random() < 0.5}" for seat in table["seats"]]
        routes += [f"watchers/{watcher['id']}" for watcher in table["watchers"]]
        if routes and (route := self.random.choice(routes)) and (after := self.send("DELETE", f"{self.path}/{route}")):
            for removed in after["removed"]:
                self.note_departure(after, removed["id"])

    def readmit(self, table):
        for removed in table["removed"]:
            self.send("POST", f"{self.path}/readmit", player=removed["id"])

    def move_seat(self, table):
        if link := self.send("POST", f"{self.path}/seat-links"):
            (self.me,) = (browser for browser in self.browsers if browser is not self.me)
            self.note_arrival(self.send("POST", f"{self.path}/claim", secret=link["secret"]))

    def give_seat(self, table):
        for seat in table["seats"]:
            if seat["number"] != table["seat"] and (
                link := self.send("POST", f"{self.path}/seat-links", seat=seat["number"])
            ):
                self.hall.gifts.append((self.path, link["secret"]))

    def claim_gift(self, table):
        for path, secret in self.hall.gifts[-2:]:
            self.note_arrival(self.send("POST", f"{path}/claim", secret=secret))

    def erase(self, table):
        if self.send("POST", "/me/erase"):
            self.browsers[self.browsers.index(self.me)] = self.new_browser()

    def merge(self, table):
        kept, code = self.me, self.send("POST", "/me/transfer-code")["code"]
        (self.me,) = (browser for browser in self.browsers if browser is not kept)
        if self.send("POST", "/session/transfer", code=code):
            kept.has_left = set()  # The other browser may have brought a seat in a match that this one had left.
            self.browsers = [kept, self.new_browser()]

    def rename(self, table):
        self.send("PATCH", "/me", name=self.random.choice(["Ann", "Bo", "Cy"]))

    def set_rules(self, table):
        self.send("PUT", f"{self.path}/rules", **self.random.choice(GAMES), size=self.random.randint(3, 5))

    def set_access(self, table):
        change = self.random.choice([{"listed": not table["listed"]}, {"watchers_allowed": self.random.random() < 0.8}])
        self.send("PATCH", f"{self.path}/access", **change)

    def set_clock(self, table):
        path = self.match if table["status"] == "playing" else self.path
        self.send("PUT", f"{path}/clock", turn_seconds=self.random.choice([None, None, 5]))

    def start(self, table):
        self.send("POST", f"{self.path}/bots", level="easy")
        self.send("POST", f"{self.path}/{self.random.choice(['start', 'rematch'])}")

    def stand_in(self, table):
        if table["match_id"] and (match := self.send("GET", self.match)):
            for seat in match["to_act"]:
                self.send("POST", f"{self.match}/stand-in", seat=seat, until="back")

    def come_back(self, table):
        self.send("POST", f"{self.match}/return")

    def write(self, table):
        text = uuid.uuid4().hex
        self.hall.written[text] = table["code"], time.monotonic(), float("inf")
        if self.send("POST", f"{self.path}/messages", text=text):
            self.hall.written[text] = table["code"], self.began, time.monotonic()

    def mute(self, table):
        if self.others:
            self.send("PUT", f"{self.path}/mutes/{self.random.choice(self.others)}")

    def read(self, table):
        for message in self.send("GET", f"{self.path}/messages") or []:
            self.hall.heard.add((self.number, message["text"]))
        for path in ("/lobby", "/tables", "/matches", f"{self.path}/matches"):
            self.send("GET", path)
        if table["match_id"] and (frames := self.send("GET", f"{self.match}/frames?limit=20")):
            # Once a match is over, every hand in it is public.
            now = self.send("GET", self.match)
            for frame in frames["results"] if now and now["status"] == "playing" else []:
                self.note_hand(frame["match"])

    def play(self, table, moves=8):
        while table["match_id"] and moves and (match := self.send("GET", f"{self.match}/turn?timeout=0.2")):
            if not match["legal_moves"]:
                return
            # Drawing or taking by choice would make a deal last for hundreds of moves.
            move = min(match["legal_moves"], key=lambda move: move["type"] in ("draw", "take", "wait"))
            self.send("POST", f"{self.match}/moves", step=match["step"], move=move)
            moves -= 1

    def doze(self, table):
        time.sleep(self.random.uniform(0, 2))

    def listen(self, table):
        for path in [f"{self.path}/events?talk=true", *([f"{self.match}/events"] if table["match_id"] else [])]:
            tab = self.stack.visitor()
            tab.cookies = dict(self.me.cookies)
            self.listening.append(thread := Thread(target=self.hear, args=(tab, path)))
            thread.start()

    def hear(self, tab, path):
        """Until the stream ends, or is silent for a while."""
        with suppress(httpx.ReadTimeout), tab.stream("GET", path, timeout=httpx.Timeout(30, read=2)) as answer:
            for name, _, data in parse_events(answer.iter_lines() if answer.is_success else []):
                if name == "message":
                    self.hall.heard.add((self.number, data["text"]))
                elif name in ("match", "frame"):
                    self.note_hand(data.get("match", data))
