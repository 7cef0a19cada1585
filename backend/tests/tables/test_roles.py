"""Every role tries every power, by the routes and streams that grant it."""

from typing import get_args

import pytest

from cardhall.matches import roles
from cardhall.matches.models import Match
from cardhall.tables.models import Member
from tests.api.world import undone
from tests.factories import play_on
from tests.people import ok, parse_events
from tests.tables.scenes import gather, go_away, start

ROLES = ("host", "acting_host", "player", "queued", "watcher", "left", "removed", "visitor")
MATRIX = {
    #                    H A P Q W L R V
    "come":             "x x x x x x . x",
    "hear_reactions":   "x x x x x x . x",
    "follow_own_match": "x x x x x x . .",
    "watch":            "x x x x x . . .",
    "talk":             "x x x x x . . .",
    "wait_for_turn":    "x x x x . x . .",
    "play":             "x x x . . . . .",
    "react":            "x x x . . . . .",
    "look_back":        "x x x . . . . .",
    "move_own_seat":    "x x x . . . . .",
    "call_stand_in":    "x x x . . . . .",
    "rematch":          "x x x . . . . .",
    "add_bots":         "x x . . . . . .",
    "start":            "x x . . . . . .",
    "set_clock":        "x x . . . . . .",
    "free_absent_seat": "x x . . . . . .",
    "remove":           "x . . . . . . .",
    "give_seat":        "x . . . . . . .",
    "set_rules":        "x . . . . . . .",
    "set_access":       "x . . . . . . .",
}  # fmt: skip

# A route that the role may use can still answer 409, since a match is in play. It never answers 403 or 404.
ROUTES = {
    "come": ["POST {table}/join", "POST {table}/watch"],
    "follow_own_match": ["GET {match}", "GET {match}/log", "GET {match}/frames", "GET {match}/events"],
    "watch": ["GET {earlier}", "GET {earlier}/record"],
    "talk": ["GET {table}/messages", "POST {table}/messages", "PUT {table}/mutes/{ids[away]}"],
    "wait_for_turn": ["GET {match}/turn?timeout=0"],
    "play": ["POST {match}/moves", "POST {match}/preview", "POST {match}/return", "POST {match}/reactions"],
    "react": ["POST {table}/reactions"],
    "look_back": ["GET {table}/matches", "GET {table}/seasons"],
    "move_own_seat": ["POST {table}/seat-links"],
    "call_stand_in": ["POST {match}/stand-in"],
    "rematch": ["POST {table}/rematch"],
    "add_bots": ["POST {table}/bots"],
    "start": ["POST {table}/start"],
    "set_clock": ["PUT {table}/clock", "PUT {match}/clock"],
    "free_absent_seat": ["DELETE {table}/seats/2"],
    "remove": ["DELETE {table}/watchers/{ids[watcher]}", "POST {table}/readmit"],
    "give_seat": ["POST {table}/seat-links?away"],
    "set_rules": ["PUT {table}/rules", "PUT {table}/name", "POST {table}/seasons"],
    "set_access": ["PATCH {table}/access"],
}
BODIES = {
    "messages": {"text": "Hello"},
    "moves": {"step": 0, "move": {"type": "knock"}},
    "preview": {"cards": ["7H"]},
    "reactions": {"reaction": "hello"},
    "stand-in": {"seat": 0, "until": "back"},
    "bots": {"level": "easy"},
    "clock": {"turn_seconds": 60},
    "readmit": {"player": "00000000-0000-0000-0000-000000000000"},
    "seat-links?away": {"seat": 2},
    "name": {"name": "Ours"},
    "rules": {"game": "durak"},
    "access": {"watchers_allowed": False},
}


def granted(role):
    return {power for power, row in MATRIX.items() if row.split()[ROLES.index(role)] == "x"}


@pytest.fixture
def scene(guest, time_passes):
    """A private table's second match, with someone in each role. Seat 2 is away, and promised to the one queued."""
    people = {name: guest(name) for name in (*ROLES, "away", "earlier")}
    host = people["host"]
    table = gather(host, people["earlier"], size=5, options={"deals": 1})
    play_on(earlier := start(host, table))
    for number in (3, 2, 1):
        ok(host.delete(f"{table}/seats/{number}?bar=false"))
    for name in ("player", "away", "left", "removed"):
        ok(people[name].post(f"{table}/join"))
    match = start(host, table)
    for name in ("left", "removed"):
        ok(people[name].post(f"{table}/leave"))
    table = "/tables/" + ok(host.delete(f"{table}/watchers/{people['removed'].id}"))["code"]
    ok(people["watcher"].post(f"{table}/watch"))
    go_away(match, 2)
    secret = ok(host.post(f"{table}/seat-links", json={"seat": 2}), 201)["secret"]
    ok(people["queued"].post(f"{table}/claim", json={"secret": secret}))
    people["acting_host"] = people["player"]
    paths = {"table": table, "match": f"/matches/{match['id']}", "earlier": f"/matches/{earlier['id']}"}
    return people, {**paths, "ids": {name: person.id for name, person in people.items()}}


def test_the_matrix_is_whole_and_is_the_one_that_the_server_holds():
    assert (get_args(roles.Role), get_args(roles.Power)) == (ROLES, tuple(MATRIX))
    assert {role: set(roles.powers_of(role)) for role in ROLES} == {role: granted(role) for role in ROLES}
    assert MATRIX.keys() - ROUTES.keys() == {"hear_reactions"}, "It is a stream's, and tested with real servers"


def test_each_role_can_see_and_do_what_the_matrix_says_and_nothing_else(scene, time_passes):
    people, names = scene
    # The acting host comes last, since time must pass for there to be one.
    for role in sorted(ROLES, key="acting_host".__eq__):
        with undone():
            assert_sight(people[role], role, names)
            time_passes(seconds=60 * (role == "acting_host"))
            assert_powers(people[role], role, names)


def assert_powers(person, role, names):
    shown = ok(person.get(names["table"]))
    assert (shown["role"], set(shown["may"])) == (role, granted(role))
    for power, routes in ROUTES.items():
        for route in routes:
            method, path = route.format(**names).split()
            body = BODIES.get(path.rpartition("/")[2]) if method != "GET" else None
            with undone():
                answer = person.request(method, path.removesuffix("?away"), json=body)
            assert answer.status_code in ((200, 201, 204, 409) if power in granted(role) else (403, 404)), (role, route)


def assert_sight(person, role, names):
    """Only a player is sent a hand, and only those at the table learn who else is there."""
    at_table = "watch" in granted(role)
    stream = person.get(f"{names['match']}/events?after=0")
    events = parse_events(stream.text.splitlines()) if stream.is_success else []
    hands = [event.data.get("match", event.data)["view"]["hand"] for event in events]
    assert any(hands) is ("play" in granted(role)), role
    shown = ok(person.get(names["table"]))
    assert (bool(shown["watchers"]), any(seat["id"] for seat in shown["seats"])) == (at_table, at_table), role


def test_the_table_and_its_match_agree_that_a_host_who_is_away_is_gone(me, friend, table, match):
    go_away(match, 0)
    assert {ok(friend.get(table))["role"], friend.look(match)["role"]} == {"acting_host"}
    assert {ok(me.get(table))["role"], me.look(match)["role"]} == {"host"}
    assert (Match.objects.get().host, Member.objects.get(is_host=True).name) == (0, "Me")
