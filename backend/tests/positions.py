"""Vectors and seeded play, for the tests of every game."""

import hashlib
import json
from functools import cache
from pathlib import Path
from random import Random

from cardhall.games.position import Position
from cardhall.games.registry import games

VECTORS = Path(__file__).parent / "vectors"


@cache
def vectors(name):
    return [json.loads(line) for line in (VECTORS / f"{name}.jsonl").read_text().splitlines()]


def seed_of(name):
    return hashlib.sha256(str(name).encode()).digest()


def opening(game, seed, seats=4):
    return Position.before_deal(game, seed, seats).deal_next()


def random_play(game, seed, seats=4):
    """The position after every entry of a match in which each move is picked at random."""
    random, position = Random(seed), opening(game, seed, seats)
    yield position
    while position.to_act:
        seat = random.choice(position.to_act)
        line = position.play(seat, random.choice(position.legal_moves(seat)))
        yield from line
        position = line[-1]


def decisions(record):
    """Each move of a record, as the position before it, the seat and the move."""
    game = games()[record["game"]]
    position = opening(game, bytes.fromhex(record["seed"]), len(record["seats"]))
    for deal in record["deals"]:
        for recorded in deal["moves"]:
            seat, move = recorded["seat"], game.moves.validate_python(recorded["move"])
            yield position, seat, move
            position = position.play(seat, move)[-1]
