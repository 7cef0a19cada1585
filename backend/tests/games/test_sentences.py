"""What hints and reviews say is true. `python -m benchmarks.sentences` checks many more matches."""

from itertools import islice

import pytest

from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.registry import games, load_game
from tests.games.sentences import checked_sentences, claims, quick_reviews, sentences_of, shown_sentences, sweep
from tests.positions import seed_of

every_game = pytest.mark.parametrize("game", games().values(), ids=games())

# Play under the default options never or seldom brings these codes, so they get a match of their own.
UNDER_OPTIONS = {
    "liverpool": (CLASSIC.changes, "options", {"swaps_for_joker", "whole_hand_to_lay"}),
    "sevens": ({"aces": "low", "opening": "7C"}, "options", {"keeps_a_safe_card"}),
    "durak": ({"transfer": True, "deals": 1}, "options", {"passes_it_on"}),
}
# These are rarer still. `liverpool/test_coaching.py` sets up a position for each.
SET_UP = {"missed_way_out", "poor_draw", "missed_buy", "missed_swap"}


@every_game
def test_the_sentences_that_are_checked_are_those_that_the_client_shows(game):
    assert checked_sentences(game) == shown_sentences(game)


@every_game
def test_every_code_is_said_and_is_true_of_the_real_cards(game):
    with quick_reviews():
        said, untrue = sweep(game, seed_of("sentences"), matches=getattr(sentences_of(game), "_matches", 3))
    assert untrue == []
    elsewhere = SET_UP | UNDER_OPTIONS.get(game.name, [set()])[-1]
    assert set(checked_sentences(game)) - set(said) <= elsewhere


@pytest.mark.parametrize("name", UNDER_OPTIONS)
def test_hints_and_notes_are_true_under_other_options(name):
    options, seed, codes = UNDER_OPTIONS[name]
    with quick_reviews():
        said = list(claims(load_game(name).variant(options), seed_of(seed), number=0))
    # The brute force that checks an ending cannot follow transfers that go round in circles.
    for code in {reason.code for _, reason in said} - {"wins_the_ending"} | codes:
        some = list(islice(((claim, reason) for claim, reason in said if reason.code == code), 0, 200, 10))
        assert some, code
        assert [reason for claim, reason in some if not getattr(claim, code)(**reason.params)] == []
