from random import Random

import pytest

from cardhall.games.bots.features import share_cards
from cardhall.games.bots.network import ONE, Layer, promoted


def test_a_packed_layer_multiplies_as_a_plain_one_would():
    random = Random(0)
    rows = [[random.randint(-9000, 9000) for _ in range(7)] for _ in range(21)]
    inputs, layer = [random.choice([0, random.randint(-30_000, 30_000)]) for _ in range(20)], Layer(rows)
    plain = [sum(row[column] * value for row, value in zip(rows, [*inputs, ONE], strict=True)) for column in range(7)]
    assert list(layer.outputs(layer.weigh(inputs[:5]) + layer.weigh(inputs[5:], 5))) == plain


def test_a_move_that_is_surely_best_goes_on_top_and_the_rest_keep_their_values():
    assert promoted({"a": 2, "b": 1, "c": 0}, ["b"], by=0.5) == {"a": 1.5, "b": 2, "c": 0}
    assert promoted({"a": 2, "b": 1}, []) == {"a": 2, "b": 1}


def test_unseen_cards_are_shared_out_by_the_sizes_of_hands_and_by_what_they_seem_to_lack():
    assert share_cards([[1, 1], [1, 1]], [1, 3], [2, 2]) == [pytest.approx([0.5, 0.5]), pytest.approx([1.5, 1.5])]
    lacking, other = share_cards([[0, 1], [1, 1]], [1, 3], [2, 2])
    assert (lacking, other) == (pytest.approx([0, 1], abs=0.02), pytest.approx([2, 1], abs=0.02))
