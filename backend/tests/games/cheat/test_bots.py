from collections import Counter
from random import Random

import pytest

from cardhall.games.cheat import rules
from cardhall.games.cheat.bots import MIXED_WITHIN
from cardhall.games.cheat.bots.simple import easy, first_medium, medium
from cardhall.games.registry import load_game
from tests.positions import seed_of


def share_stopped(player, deals):
    """Of deals for three, with ascending ranks."""
    game, random, endings = load_game("cheat").variant({"ranks": "ascending"}, 3), Random(0), Counter()
    for number in range(1, deals + 1):
        deal = game.rules.deal(game.rules.dealing(seed_of("limit"), number, (0, 0, 0)))
        while to_act := game.rules.to_act(deal):
            deal = rules.apply(deal, to_act[0], player(deal, to_act[0], random))
        endings[deal.ending] += 1
    return endings["turn_limit"] / deals


@pytest.mark.parametrize("player", [easy, medium])
def test_the_turn_limit_seldom_ends_a_deal_for_three(player):
    assert share_stopped(player, 200) < 0.02


def test_version_1_of_medium_often_reached_it():
    assert share_stopped(first_medium, 50) > 0.1


def test_hard_mixes_in_the_moves_that_are_nearly_best_and_no_others():
    values = {"best": 0, "near": -MIXED_WITHIN / 2, "far": -1.01 * MIXED_WITHIN}
    picks = Counter(load_game("cheat").bots.pick(values, Random(seed)) for seed in range(200))
    assert picks["best"] > picks["near"] > picks["far"] == 0
