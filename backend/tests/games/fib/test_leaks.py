from dataclasses import replace

import pytest

from tests.games.fib import FIB
from tests.games.fib.leaky import CARD_LEAKS, OpenAnswers
from tests.positions import random_play, seed_of
from tests.secrecy import answers_leaked, cards_leaked


def with_rules(leaky):
    return replace(FIB, rules=leaky(FIB.rules.options))


@pytest.mark.parametrize("leaky", CARD_LEAKS)
def test_a_leaked_card_is_caught(leaky):
    assert cards_leaked(list(random_play(with_rules(leaky), seed_of(0))), 2)


def test_a_leaked_answer_is_caught():
    assert answers_leaked(list(random_play(with_rules(OpenAnswers), seed_of(0))))
