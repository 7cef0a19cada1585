"""What hints and reviews say is true under the options too. `python -m benchmarks.sentences` sweeps many more."""

import pytest

from cardhall.games.liverpool import Liverpool
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.sevens import Sevens
from tests.games.sentences import quick_reviews, sweep
from tests.positions import seed_of

VARIANTS = {
    "classic": (Liverpool().variant(CLASSIC.changes), {"swaps_for_joker", "whole_hand_to_lay", "makes_contract"}),
    "low aces": (Sevens().variant({"aces": "low", "opening": "7C", "deals": 2}), {"holds_back", "opens_the_way"}),
}


@pytest.mark.parametrize(("game", "codes"), VARIANTS.values(), ids=VARIANTS)
def test_every_hint_and_note_is_true_of_the_real_cards(game, codes):
    with quick_reviews():
        said, untrue = sweep(game, seed_of("options"), matches=1)
    assert untrue == []
    assert codes <= set(said)
