"""Durak, President, Cheat and Macao against results from a separate implementation of the rules."""

from functools import cache

import pytest

from cardhall.games.position import OutOfTurn
from cardhall.games.protocol import IllegalMove
from cardhall.games.verifying import verify
from tests.positions import decisions, vectors

GAMES = ("durak", "president", "cheat", "macao")
RECORDS = {(game, line): each for game in GAMES for line, each in enumerate(vectors(f"{game}/records"), 1)}

every_record = pytest.mark.parametrize(("game", "line"), RECORDS)


@cache
def decisions_in(game, line):
    return list(decisions(RECORDS[game, line]))


@every_record
def test_records_verify(game, line):
    verify(RECORDS[game, line])


@pytest.mark.parametrize("game", GAMES)
def test_refusals(game):
    for vector in vectors(f"{game}/refusals"):
        in_deal = [
            position for position, _, _ in decisions_in(game, vector["record"]) if position.number == vector["deal"]
        ]
        position = in_deal[vector["after"]]
        with pytest.raises((IllegalMove, OutOfTurn)) as refusal:
            position.play(vector["seat"], position.game.moves.validate_python(vector["move"]))
        if refusal.type is IllegalMove:
            assert position.game.explain(refusal.value.reason)


@pytest.mark.parametrize(("game", "line"), [key for key, each in RECORDS.items() if "plain" in str(each["seats"])])
def test_plain_makes_the_recorded_moves(game, line):
    for position, seat, move in decisions_in(game, line):
        if RECORDS[game, line]["seats"][seat]["bot"] == "plain":
            assert position.game.bots["plain"](position.sight(seat)) == move


@every_record
def test_a_preview_of_the_cards_played_offers_the_move(game, line):
    for position, seat, move in decisions_in(game, line)[:300]:
        if cards := getattr(move, "cards", None) or ((move.card,) if hasattr(move, "card") else ()):
            options = position.game.preview(position.game.view(position.deal, seat), seat, cards).options
            deals = [position.play(seat, option)[0].deal for (option,) in options]
            assert position.play(seat, move)[0].deal in deals
