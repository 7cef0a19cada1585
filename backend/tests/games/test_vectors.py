"""The engine against results from a separate implementation of the rules."""

from functools import cache

import pytest
from pydantic import ValidationError

from cardhall.games.cards import PACK
from cardhall.games.dealing import shuffle
from cardhall.games.position import OutOfTurn
from cardhall.games.protocol import IllegalMove
from cardhall.games.registry import games
from cardhall.games.verifying import verify
from tests.positions import decisions, vectors

RECORDS = {line: record for line, record in enumerate(vectors("records"), 1) if record["game"] in games()}


@pytest.mark.parametrize("vector", vectors("shuffles"))
def test_shuffles(vector):
    assert shuffle(PACK, bytes.fromhex(vector["seed"]), vector["label"]) == tuple(vector["deck"].split())


@pytest.mark.parametrize("line", RECORDS)
def test_records_verify(line):
    verify(RECORDS[line])


@cache
def positions_by_deal(line):
    deals = {}
    for position, _, _ in decisions(RECORDS[line]):
        deals.setdefault(position.number, []).append(position)
    return deals


@pytest.mark.parametrize("line", RECORDS)
def test_refusals(line):
    for vector in vectors("refusals"):
        if vector["record"] == line:
            position = positions_by_deal(line)[vector["deal"]][vector["after"]]
            with pytest.raises((IllegalMove, OutOfTurn, ValidationError)) as refusal:
                position.play(vector["seat"], position.game.moves.validate_python(vector["move"]))
            if refusal.type is IllegalMove:
                assert position.game.explain(refusal.value.reason)
