"""Vectors and seeded play, for the tests of every game."""

import hashlib
import json
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

from cardhall.games.match.position import Position
from cardhall.games.registry import load_game

VECTORS = Path(__file__).parent / "vectors"


@cache
def vectors(name):
    return [json.loads(line) for line in (VECTORS / f"{name}.jsonl").read_text().splitlines()]


def seed_of(name):
    return hashlib.sha256(str(name).encode()).digest()


def opening(game, seed, seats=4):
    return Position.before_deal(game, seed, seats).begin_deal()[-1]


def random_play(game, seed, seats=4):
    """The position after every entry of a match in which each move is picked at random."""
    random, line = Random(seed), Position.before_deal(game, seed, seats).begin_deal()
    yield from line
    position = line[-1]
    while position.to_act:
        seat = random.choice(position.to_act)
        line = position.play(seat, random.choice(position.legal_moves(seat)))
        yield from line
        position = line[-1]


def awaiting(line):
    """The positions at which a seat is asked to move. None is asked between a move and what it sets off."""
    return [position for position, following in pairwise(line) if following.entry.kind == "move"]


def decisions(record):
    """Each move of a record, as the position before it, the seat and the move."""
    game = load_game(record["game"]).variant(record["options"])
    position = opening(game, bytes.fromhex(record["seed"]), len(record["seats"]))
    for deal in record["deals"]:
        for recorded in deal["moves"]:
            seat, move = recorded["seat"], game.rules.moves.validate_python(recorded["move"])
            yield position, seat, move
            position = position.play(seat, move)[-1]


def some_options(game, random):
    """A value for each option, from the game's own schema."""

    def values(schema):
        if "anyOf" in schema:
            return values(random.choice(schema["anyOf"]))
        plain = {"boolean": [False, True], "null": [None]}.get(schema["type"])
        return plain or schema.get("enum") or range(schema["minimum"], schema["maximum"] + 1)

    return {
        name: random.choice(values(each)) for name, each in game.rules.options.model_json_schema()["properties"].items()
    }
