"""The engine against results from a separate implementation of the rules."""

from collections import defaultdict

import pytest

from cardhall.games.core.cards import PACK
from cardhall.games.core.dealing import shuffle
from cardhall.games.core.rules import IllegalMove
from cardhall.games.match.position import OutOfTurn
from cardhall.games.match.verification import verify
from tests.games.refusal_codes import CODES
from tests.positions import decisions, vectors

FOLDERS = (".", "options", "durak", "president", "cheat", "macao", "house-rules")
RECORDS = {(folder, line): each for folder in FOLDERS for line, each in enumerate(vectors(f"{folder}/records"), 1)}
# The other implementation has these bots too.
SAME_BOTS = {"sevens": ("medium", "holdback"), "liverpool": ()}


@pytest.fixture(scope="module", params=RECORDS, ids=lambda key: "{}-{}".format(*key))
def key(request):
    return request.param


@pytest.fixture(scope="module")
def moves(key):
    return list(decisions(RECORDS[key]))


def refusal_of(position, seat, move):
    with pytest.raises((IllegalMove, OutOfTurn)) as refusal:
        position.play(seat, position.rules.moves.validate_python(move))
    if refusal.type is OutOfTurn:
        return "out_of_turn"
    assert position.rules.explain(refusal.value.reason)
    return refusal.value.reason.code


@pytest.mark.parametrize("vector", vectors("shuffles"))
def test_shuffles(vector):
    assert shuffle(PACK, bytes.fromhex(vector["seed"]), vector["label"]) == tuple(vector["deck"].split())


def test_the_record_verifies_and_each_illegal_move_is_refused_for_its_own_fault(key, moves):
    verify(RECORDS[key])
    (folder, line), by_deal = key, defaultdict(list)
    for position, _, _ in moves:
        by_deal[position.number].append(position)
    for vector in (each for each in vectors(f"{folder}/refusals") if each["record"] == line):
        code = refusal_of(by_deal[vector["deal"]][vector["after"]], vector["seat"], vector["move"])
        assert code in CODES[RECORDS[key]["game"]][vector["why"]].split(), vector


def test_the_same_bots_make_the_recorded_moves(key, moves):
    for position, seat, move in moves:
        if (bot := RECORDS[key]["seats"][seat]["bot"]) in SAME_BOTS.get(position.game.name, ("plain",)):
            assert position.game.bots[bot](position.sight(seat)) == move


@pytest.mark.parametrize("key", [key for key, each in RECORDS.items() if each["game"] != "liverpool"], indirect=True)
def test_a_preview_of_the_cards_played_offers_the_move(moves):
    for position, seat, move in moves[:300]:
        if cards := getattr(move, "cards", None) or ((move.card,) if hasattr(move, "card") else ()):
            deals = [position.play(seat, option)[0].deal for (option,) in position.preview(seat, cards).options]
            assert position.play(seat, move)[0].deal in deals
