"""What hints and reviews say is true. `python -m benchmarks.sentences` checks many more matches."""

import pytest

from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.registry import games
from tests.games.sentences import (
    CLIENT,
    checked_sentences,
    client_advice,
    sentences_in,
    sentences_of,
    shown_kinds,
    shown_sentences,
    sweep,
)
from tests.games.verdicts import JudgedClaim
from tests.positions import seed_of

every_game = pytest.mark.parametrize("game", games().values(), ids=games())

# Some codes are never or seldom said under the default options, so each of these gets a match too.
OPTIONS = {
    "liverpool": CLASSIC.changes,
    "sevens": {"aces": "low", "opening": "7C", "deals": 4},
    "durak": {"transfer": True, "first_bout": 5},
    "president": {"pass_is_final": True, "equal": "skips", "leader": "scum"},
    "cheat": {"ranks": "ascending", "deals": 1},
    "macao": {"several": False, "stacking": False, "play_drawn": True},
}
# These are rare, or depend on Hard. `test_mistakes.py` or `liverpool/test_coaching.py` sets up a position for each.
SET_UP = {"not_worth_buying", "stock_is_better", "makes_room", "keeps_next_rank"}
# Reviews that release 1.1 stored hold these codes, which no coach says now.
RETIRED = {
    "sevens": "best_card too_close hard_agrees",
    "liverpool": "missed_lay_down missed_addition missed_swap missed_going_out missed_way_out fed_addition "
    "fed_collector poor_discard missed_discard poor_draw missed_buy poor_buy",
}


@every_game
def test_the_sentences_that_are_checked_are_those_that_the_client_shows(game):
    assert checked_sentences(game) == shown_sentences(game)


@every_game
def test_the_client_still_words_the_codes_of_stored_reviews(game):
    source, retired = client_advice(game)
    assert list(sentences_in(retired)) == RETIRED.get(game.name, "").split()
    assert ("...retired" in source) == bool(retired)


@every_game
def test_the_client_has_a_title_and_advice_for_exactly_the_coachs_kinds(game):
    assert shown_kinds(game) == game.coach.kinds


@pytest.mark.parametrize("game", [game for game in games().values() if game.coach.kinds], ids=lambda game: game.name)
def test_the_manual_lists_every_code_and_kind(game):
    for code in (*checked_sentences(game), *game.coach.kinds):
        page = "bots" if hasattr(JudgedClaim, code) else game.name  # The codes that all games share are listed once.
        assert f"`{code}`" in (CLIENT.parents[2] / f"docs/clients/{page}.md").read_text()


@every_game
@pytest.mark.slow
def test_every_code_and_kind_is_said_and_is_true_of_the_real_cards(game):
    matches = range(1, getattr(sentences_of(game), "_matches", 3) + 1)
    said, kinds, untrue = sweep(game, seed_of("sentences"), matches)
    said_too, kinds_too, untrue_too = sweep(game.variant(OPTIONS.get(game.name)), seed_of("options"), [0])
    assert untrue + untrue_too == []
    assert set(checked_sentences(game)) - set(said + said_too) <= SET_UP
    assert set(kinds + kinds_too) == set(game.coach.kinds)
