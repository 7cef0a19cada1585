import pytest
from pydantic import ValidationError

from cardhall.games.liverpool.moves import DRAW_DISCARD, LayDown
from tests.games.liverpool.positions import add, after, cards, discard, lay_down, liverpool, position, refusal
from tests.positions import vectors

ROUND_SEVEN = "5C 5D 5H 5S 9C 9D 9H 9S 2C 2D 2H JK 2S"


@pytest.mark.parametrize("vector", vectors("lay-downs"), ids=lambda vector: vector["why"])
def test_lay_down_vectors(vector):
    table, move = position(" ".join(vector["hand"]), vector["round"]), LayDown(melds=vector["melds"])
    if vector["legal"]:
        assert [meld.cards for meld in after(table, move).deal.melds] == [meld.cards for meld in move.melds]
    else:
        assert refusal(table, move)


@pytest.mark.parametrize(
    ("melds", "code"),
    [
        ([], "wrong_melds"),
        (["9C 9D 9S"], "wrong_melds"),
        (["9C 9D 9S", "JC JD JH"], "wrong_melds"),
        (["9C 9D", "TH JH QH KH"], "meld_too_short"),
        (["9C 9D 9S", "run:"], "meld_too_short"),
        (["set:9C 9D JC", "TH JH QH KH"], "not_a_set"),
        (["9C JK JK", "TH JH QH KH"], "too_many_jokers"),
        (["JK JK JK", "TH JH QH KH"], "only_jokers"),
        (["9C 9D 9S", "run:JK JK JK JK"], "only_jokers"),
        (["9C 9D 9S", "KH QH JH TH"], "not_a_run"),
        (["9C 9D 9S", "TH JC QH KH"], "not_a_run"),
        (["9C 9D 9S", "8H JH QH AH JK"], "not_a_run"),
        (["9C 9D 9S", "JH QH KH AH"], "ace_is_low"),
        (["9C 9D 9S", "JH QH KH JK"], "ace_is_low"),
        (["9C 9D 9S", "run:JK AH JK JK"], "ace_is_low"),
        (["9C 9D 9H", "TH JH QH KH"], "card_not_held"),
    ],
)
def test_a_refused_lay_down_says_why(melds, code):
    table = position("9C 9D 9S 8H TH JH QH KH AH JC JD JK JK JK JK", round=2)
    assert refusal(table, lay_down(*melds)) == code


def test_jokers_cannot_stand_in_for_a_whole_set():
    table = position("JC JD JH JK JK JK 2C")
    assert refusal(table, lay_down("JC JD JH", "JK JK JK")) == "only_jokers"
    assert refusal(table, lay_down("JC JD JK", "JH JK JK")) == "too_many_jokers"
    assert {move.type for move in table.legal_moves(0)} == {"discard"}


def test_melds_join_the_table_in_the_order_given_and_say_what_each_card_stands_for():
    table = after(position("9C 9H JK JK 4H 5H 6H KD", round=2), lay_down("JK 4H 5H 6H", "9C 9H JK"))
    assert [meld.model_dump(mode="json") for meld in table.deal.melds] == [
        {"owner": 0, "kind": "run", "cards": ["JK", "4H", "5H", "6H"], "stands_for": ["3H", "4H", "5H", "6H"]},
        {"owner": 0, "kind": "set", "cards": ["9C", "9H", "JK"], "stands_for": ["9", "9", "9"]},
    ]


def test_twins_are_two_cards_and_a_single_card_is_one():
    assert after(position("6H 6H 9C"), discard("6H")).deal.hands[0] == cards("9C 6H")
    assert refusal(position("6H 6C 9C 9D 9H KS"), lay_down("6H 6H 6C", "9C 9D 9H")) == "card_not_held"


def test_the_seventh_round_too_is_won_by_a_discard():
    table = position(ROUND_SEVEN, round=7)
    assert refusal(table, lay_down("5C 5D 5H 5S", "9C 9D 9H 9S", "2C 2D 2H JK 2S")) == "must_keep_a_card"
    table = after(table, lay_down("5C 5D 5H 5S", "9C 9D 9H 9S", "2C 2D 2H JK"))
    assert refusal(table, add("2S", 2)) == "must_keep_a_card"
    assert table.legal_moves(0) == (discard("2S"),)
    result = after(table, discard("2S")).results[-1]
    assert (result.ending, result.scores[0]) == ("went_out", 0)


def test_a_seat_lays_down_once_and_adds_only_afterwards():
    table = position("5C 5D 5H 9C 9D 9H 2C 2D 2H 7C 7D 7H KS QS", melds=["KC KD KH"], down=[1])
    assert refusal(table, add("KS", 0)) == "not_down"
    table = after(table, lay_down("5C 5D 5H", "9C 9D 9H"), add("KS", 0))
    assert table.deal.melds[0].cards == cards("KC KD KH KS")
    assert refusal(table, lay_down("2C 2D 2H", "7C 7D 7H")) == "already_down"


def test_a_set_never_holds_more_jokers_than_natural_cards():
    table = position("JK 5H 4C", melds=["5C 5D JK JK"], down=[0])
    assert refusal(table, add("JK", 0)) == "too_many_jokers"
    assert after(table, add("5H", 0), add("JK", 0)).deal.melds[0].cards == cards("5C 5D JK JK 5H JK")


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (add("JK", 0, "high"), "card_does_not_fit"),
        (add("AS", 0, "high"), "card_does_not_fit"),
        (add("JK", 1, "low"), "card_does_not_fit"),
        (add("JS", 0, "low"), "card_does_not_fit"),
        (add("9S", 0, "high"), "card_does_not_fit"),
        (add("9S", 2), "card_does_not_fit"),
        (add("9S", 0), "run_needs_an_end"),
        (add("JS", 2, "low"), "set_has_no_end"),
        (add("JS", 3), "no_such_meld"),
        (add("JH", 2), "card_not_held"),
    ],
)
def test_a_refused_addition_says_why(move, code):
    table = position("JK AS JS 9S", melds=["TS JK QS KS", "AH 2H 3H 4H", "JC JD JC"], down=[0])
    assert refusal(table, move) == code


def test_where_a_card_fits_in_several_places_the_player_chooses():
    table = position("8H JK 2C", melds=["8C 8D 8S", "4H 5H 6H 7H"], down=[0])
    assert {move for move in table.legal_moves(0) if move.type == "add"} == {
        *(add("8H", 0), add("8H", 1, "high")),
        *(add("JK", 0), add("JK", 1, "low"), add("JK", 1, "high")),
    }
    assert after(table, add("JK", 1, "low")).deal.melds[1].stands_for[0] == "3H"
    assert after(table, add("JK", 1, "high")).deal.melds[1].stands_for[-1] == "8H"


def test_moves_are_written_as_the_rules_give_them():
    written = [
        liverpool.rules.moves.dump_python(move, mode="json")
        for move in (DRAW_DISCARD, add("9S", 0), add("7H", 1, "high"))
    ]
    assert written == [
        {"type": "draw", "from": "discard"},
        {"type": "add", "meld": 0, "card": "9S"},
        {"type": "add", "meld": 1, "card": "7H", "end": "high"},
    ]


@pytest.mark.parametrize(
    "move",
    [
        {"type": "draw"},
        {"type": "draw", "pile": "stock"},
        {"type": "add", "meld": -1, "card": "9S"},
        {"type": "add", "meld": True, "card": "9S"},
        {"type": "add", "meld": 0, "card": "9S", "end": "middle"},
        {"type": "discard", "card": "1S"},
        {"type": "lay_down", "melds": [{"kind": "set", "cards": ["9S"] * 109}]},
        {"type": "lay_down", "melds": [{"kind": "set", "cards": []}] * 37},
    ],
)
def test_a_malformed_move_is_not_read(move):
    with pytest.raises(ValidationError):
        liverpool.rules.moves.validate_python(move)
