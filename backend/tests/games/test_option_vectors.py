"""The rule options of Sevens and Liverpool Rummy against results from a separate implementation."""

import pytest
from pydantic import ValidationError

from cardhall.games.position import OutOfTurn
from cardhall.games.protocol import IllegalMove
from cardhall.games.verifying import verify
from tests.positions import decisions, vectors

RECORDS = dict(enumerate(vectors("options/records"), 1))


@pytest.mark.parametrize("line", RECORDS)
def test_the_record_verifies_and_its_illegal_moves_are_refused(line):
    verify(RECORDS[line])
    deals = {}
    for position, seat, move in decisions(RECORDS[line]):
        deals.setdefault(position.number, []).append(position)
        if (bot := RECORDS[line]["seats"][seat]["bot"]) in ("medium", "holdback") and position.game.name == "sevens":
            assert position.game.bots[bot](position.sight(seat)) == move
    for vector in vectors("options/refusals"):
        if vector["record"] == line:
            position = deals[vector["deal"]][vector["after"]]
            with pytest.raises((IllegalMove, OutOfTurn, ValidationError)) as refusal:
                position.play(vector["seat"], position.game.moves.validate_python(vector["move"]))
            if refusal.type is IllegalMove:
                assert position.game.explain(refusal.value.reason)
