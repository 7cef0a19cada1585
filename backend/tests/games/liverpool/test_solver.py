from random import Random

import pytest

from cardhall.games.cards import in_pack_order
from cardhall.games.liverpool.contracts import DECK, points
from cardhall.games.liverpool.solver import best_lay_down
from tests.games.liverpool.brute_force import every_layout, promising_hand
from tests.games.liverpool.positions import CONTRACTS, after, cards, position

WHOLE_SUIT = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"


def shed_by_solver(hand, round):
    """The lay-down is put through the rules, so it is also shown to be legal."""
    move = best_lay_down(hand, CONTRACTS[round])
    table = position(" ".join(hand), round, pile="", others=(" ", " "))
    return move and points(hand) - points(after(table, move).deal.hands[0])


def shed_by_brute_force(hand, round):
    lefts = (left for _, left in every_layout(hand, CONTRACTS[round].parts) if left)
    return max((points(hand) - points(left) for left in lefts), default=None)


@pytest.mark.parametrize("round", CONTRACTS)
def test_the_solver_sheds_as_much_as_brute_force(round):
    random, contract = Random(round), CONTRACTS[round]
    hands = [promising_hand(random, contract, contract.size + random.randint(0, 3)) for _ in range(40)]
    hands += [in_pack_order(random.sample(DECK, random.randint(11, 22))) for _ in range(20)]
    sheds = [shed_by_solver(hand, round) for hand in hands]
    assert sheds == [shed_by_brute_force(hand, round) for hand in hands]
    assert 5 < sheds.count(None) < 55


@pytest.mark.parametrize(
    ("round", "hand"),
    [
        (1, "5C 5D 5H 5S JK JK KD"),
        (1, "5C 5D 5H 9C 9D 9H JK"),
        (1, "AC AD AH 9C 9D 9H 9S"),
        (2, "9C 9H 7H 8H TH JK JK 2C"),
        (2, "9C 9D 9H 7H 8H TH JH QH KH"),
        (2, "2C 2D 2S 7H JK JK JK KD"),
        (6, f"{WHOLE_SUIT} 9C 9D JK JK JK JK 2C"),
        (6, f"{WHOLE_SUIT} 2C JK JK JK JK 3C"),
        (7, "5C 5C 5D 5D 5H 5H 5S 5S JK JK JK JK 2C"),
    ],
)
def test_awkward_hands(round, hand):
    assert shed_by_solver(cards(hand), round) == shed_by_brute_force(cards(hand), round) > 0


@pytest.mark.parametrize("round", CONTRACTS)
def test_the_largest_hand_has_a_legal_lay_down(round):
    assert shed_by_solver(in_pack_order(Random(round).sample(DECK, 86)), round) > 150
