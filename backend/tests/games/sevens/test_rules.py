import pytest

from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.rules import IllegalMove
from cardhall.games.registry import load_game
from cardhall.games.sevens.deal import Deal
from cardhall.games.sevens.moves import KNOCK, PLAYS
from tests.games.sevens.sights import USUAL_ROWS
from tests.positions import decisions, vectors

sevens = load_game("sevens")


def position(hand, table="", others=("2C", "2H 3H", "2S 3S 4S"), knocks=(0, 0, 0, 0)):
    hands = tuple(in_pack_order(cards.split()) for cards in (hand, *others))
    laid = tuple(table.split())
    return Deal((100,) * 4, hands, 0, USUAL_ROWS, USUAL_ROWS.fitting_on(laid), knocks, (False,) * 4, laid)


def refusal(deal, move):
    with pytest.raises(IllegalMove) as refused:
        sevens.rules.apply(deal, 0, move)
    return refused.value.reason.code


def test_only_the_seven_of_diamonds_opens():
    deal = position(hand="7C 7D 8D")
    assert sevens.rules.legal_moves(deal, 0) == [PLAYS["7D"]]
    assert refusal(deal, PLAYS["7C"]) == "must_open"


def test_sevens_and_row_ends_fit_and_are_listed_in_pack_order():
    deal = position(hand="7S 9D 6D 8H 7C TD", table="7D 8D")
    assert [move.card for move in sevens.rules.legal_moves(deal, 0)] == ["7C", "6D", "9D", "7S"]


def test_rows_do_not_wrap():
    deal = position(hand="2D 5C", table="7D 8D 9D TD JD QD KD AD")
    assert refusal(deal, PLAYS["2D"]) == "card_does_not_fit"


def test_a_card_must_be_held():
    assert refusal(position(hand="8D", table="7D"), PLAYS["6D"]) == "card_not_held"


def test_nobody_knocks_by_choice():
    assert refusal(position(hand="8D KC", table="7D"), KNOCK) == "must_play"


def test_a_knock_pays_a_chip_into_the_pot():
    view = sevens.rules.view(sevens.rules.apply(position(hand="KC", table="7D"), 0, KNOCK), 0)
    assert (view.pot, view.stacks, view.knocked) == (5, (98, 99, 99, 99), (True, False, False, False))


def test_the_winner_takes_the_pot_and_a_chip_a_card():
    deal = sevens.rules.apply(position(hand="8D", table="7D", knocks=(1, 0, 2, 0)), 0, PLAYS["8D"])
    assert sevens.rules.outcome(deal).scores == (11, -2, -5, -4)
    assert sevens.rules.to_act(deal) == ()


def test_equal_stacks_share_a_place():
    assert sevens.rules.places([120, -5, 120, 165]) == (2, 4, 2, 1)


@pytest.mark.parametrize(
    ("cards", "code"), [(("8D",), None), (("9D",), "card_does_not_fit"), (("8D", "9D"), "one_card_a_turn")]
)
def test_preview(cards, code):
    preview = sevens.rules.preview(sevens.rules.view(position(hand="KC", table="7D"), 0), 0, cards)
    assert (preview.reason and preview.reason.code) == code
    assert preview.options == ([] if code else [[PLAYS["8D"]]])


@pytest.mark.parametrize("record", vectors("records")[:2])
def test_medium_and_holdback_play_as_in_the_vectors(record):
    for before, seat, move in decisions(record):
        if (level := record["seats"][seat]["bot"]) != "easy":
            assert sevens.bots[level](before.sight(seat)) == move
