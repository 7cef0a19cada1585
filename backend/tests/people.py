"""A client of the API, for the application in this process or for a real server alike."""

import json
from contextlib import contextmanager
from typing import NamedTuple

import httpx


class Event(NamedTuple):
    name: str
    id: str | None
    data: dict


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refusal(response):
    """A problem response's status and code."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    assert response.json()["detail"]
    return response.status_code, response.json()["code"]


def figures(person, game="sevens"):
    return next(each for each in ok(person.get("/me/statistics"))["games"] if each["game"] == game)


def parse_events(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif fields:
            yield Event(fields["event"], fields.get("id"), json.loads(fields["data"]))
            fields = {}


class Person(httpx.Client):
    """Relative paths are under /api/v1. Like the SPA, it sends back the CSRF cookie as a header."""

    def __init__(self, base_url="http://testserver", **options):
        hooks = {"request": [self.add_csrf_token]}
        # Everything here is plain HTTP, and loading the system's certificates for each client is slow.
        options = {"timeout": 70, "trust_env": False, "verify": False, "event_hooks": hooks, **options}
        super().__init__(base_url=f"{base_url}/api/v1", **options)
        self.origin = base_url

    def add_csrf_token(self, request):
        request.headers.setdefault("X-CSRFToken", self.cookies.get("csrftoken", ""))

    def become_guest(self, name=None):
        credentials = ok(self.post("/guests", json={"name": name} if name else {}), 201)
        return self.use_token(credentials["token"], credentials["player"]["id"])

    def use_token(self, token, player_id):
        self.headers["Authorization"], self.id = f"Bearer {token}", str(player_id)
        return self

    def open_session(self, name=None):
        ok(self.get("/session"))
        self.id = ok(self.post("/session", json={"name": name} if name else {}))["player"]["id"]
        return self

    def start(self, game="sevens", bots=("medium",) * 3, **more):
        return ok(self.post("/matches", json={"game": game, "bots": bots, **more}), 201)

    def look(self, match):
        return ok(self.get(f"/matches/{match['id']}"))

    def turn(self, match, timeout=30):
        return ok(self.get(f"/matches/{match['id']}/turn", params={"timeout": timeout}))

    def send_move(self, match, move):
        return self.post(f"/matches/{match['id']}/moves", json={"step": match["step"], "move": move})

    def move(self, match, move=None):
        return ok(self.send_move(match, move or sensible_move(match)))

    def play_out(self, match):
        """Against a real server, whose bots move by themselves."""
        while (match := self.turn(match))["status"] == "playing":
            self.move(match)
        return match

    def all_of(self, path, **params):
        page = ok(self.get(path, params=params))
        results = page["results"]
        while page["next"]:
            page = ok(self.get(page["next"]))
            results += page["results"]
        return results

    @contextmanager
    def events(self, path, **headers):
        with self.stream("GET", path, headers=headers) as response:
            assert response.status_code == 200, response.read()
            yield parse_events(response.iter_lines())


def sensible_move(match):
    """A listed move that brings the deal toward its end, in any game."""
    liking = ["lay_down", "add", "pass"]
    return min(match["legal_moves"], key=lambda move: (*liking, move["type"]).index(move["type"]))
