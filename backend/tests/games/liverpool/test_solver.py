from random import Random

import pytest

from cardhall.games.core.cards import in_pack_order
from cardhall.games.liverpool.contracts import DECK, LARGE_DECK, contracts_of, points
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.liverpool.solver import best_lay_down
from tests.games.liverpool.brute_force import every_layout, most_shed, promising_hand, promising_large_deck_hand
from tests.games.liverpool.positions import CONTRACTS, after, cards, liverpool, position
from tests.positions import some_options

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


def check_against_brute_force(options, round, hands, seed):
    """Returns how many of the hands had a lay-down."""
    random, game, found = Random(seed), liverpool.variant(options, 6), 0
    contract = contracts_of(game.rules.options)[round]
    for _ in range(hands):
        hand = promising_large_deck_hand(random, contract, contract.size + random.randint(0, 2))
        table = position(" ".join(hand), round, pile="", others=(" ",) * 5, options=options)
        move = best_lay_down(hand, contract)
        shed = move and contract.points(hand) - contract.points(game.rules.apply(table.deal, 0, move).hand)
        assert shed == most_shed(hand, contract), hand
        found += bool(move)
    return found


@pytest.mark.parametrize("contracts", ["house", "classic"])
@pytest.mark.parametrize("round", CONTRACTS)
def test_under_any_options_the_solver_sheds_as_much_as_brute_force(contracts, round):
    found = 0
    for add_same_turn in (True, False):
        options = some_options(liverpool, Random(f"{round}{contracts}{add_same_turn}"))
        options |= {"deals": 7, "contracts": contracts, "add_same_turn": add_same_turn, "last_discard": add_same_turn}
        found += check_against_brute_force(options, round, hands=5, seed=round)
    assert found


@pytest.mark.parametrize(
    "options", [{"contracts": "classic", "aces": "both"}, CLASSIC.changes | {"last_discard": True}]
)
@pytest.mark.parametrize("round", CONTRACTS)
def test_the_largest_hand_at_a_table_of_six_has_a_legal_lay_down(options, round):
    hand = in_pack_order(Random(round).sample(LARGE_DECK, 110))
    table = position(" ".join(hand), round, pile="", others=(" ",) * 5, options=options)
    assert after(table, table.legal_moves(0)[0]).deal.down[0]
