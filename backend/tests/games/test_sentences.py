import pytest

from cardhall.games.registry import games
from tests.games.sentences import checked_sentences, quick_reviews, sentences_of, shown_sentences, sweep
from tests.positions import seed_of

every_game = pytest.mark.parametrize("game", games().values(), ids=games())


@every_game
def test_the_sentences_that_are_checked_are_those_that_the_client_shows(game):
    assert checked_sentences(game) == shown_sentences(game)


@every_game
def test_every_hint_and_note_is_true_of_the_real_cards(game):
    with quick_reviews():
        said, untrue = sweep(game, seed_of("sentences"), matches=getattr(sentences_of(game), "_matches", 3))
    assert untrue == []
    assert said.total() > 1000
    assert len(said) >= 0.8 * len(checked_sentences(game))
