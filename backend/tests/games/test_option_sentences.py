"""What hints and reviews say is true under the options too. `python -m benchmarks.sentences` sweeps many more."""

from itertools import islice

import pytest

from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.registry import load_game
from tests.games.sentences import claims, quick_reviews
from tests.positions import seed_of

VARIANTS = {
    "classic": (
        load_game("liverpool").variant(CLASSIC.changes),
        {"swaps_for_joker", "whole_hand_to_lay", "makes_contract"},
    ),
    "low aces": (
        load_game("sevens").variant({"aces": "low", "opening": "7C", "deals": 2}),
        {"holds_back", "opens_the_way"},
    ),
}


@pytest.mark.parametrize(("game", "codes"), VARIANTS.values(), ids=VARIANTS)
def test_hints_and_notes_are_true_of_the_real_cards(game, codes):
    with quick_reviews():
        said = list(claims(game, seed_of("options"), number=0))
    for code in {reason.code for _, reason in said} | codes:
        some = list(islice(((claim, reason) for claim, reason in said if reason.code == code), 0, 200, 10))
        assert some
        assert [reason for claim, reason in some if not getattr(claim, code)(**reason.params)] == []
