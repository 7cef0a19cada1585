from itertools import repeat
from random import Random

from cardhall.games.coach.trials import WORLDS_A_BATCH, Sample, Trial, confirm


def trial(gap, price=10, worst_case=50, spent=None):
    """`gap` draws one world's gap, which takes one unit of work."""

    def samples():
        while True:
            if spent is not None:
                spent.append(1)
            yield Sample(gap(), 1)

    return Trial(samples(), price, worst_case)


def confirmed(gap, trials=300, **options):
    return [each for _ in range(trials) for each in confirm([trial(gap, **options)], budget=800, least=3)]


def test_luck_alone_is_seldom_confirmed_however_high_the_price():
    random = Random(0)
    assert len(confirmed(lambda: random.gauss(0, 40), price=100)) / 300 < 0.025


def test_a_fair_gamble_that_seldom_pays_is_not_taken_for_a_sure_loss():
    random = Random(0)
    assert len(confirmed(lambda: -95 if random.random() < 0.05 else 5, worst_case=95)) / 300 < 0.025


def test_a_real_gap_is_confirmed():
    random = Random(0)
    assert len(confirmed(lambda: random.gauss(15, 40), trials=100)) >= 95


def test_a_sure_gap_must_also_be_large_enough():
    small, large, reversed_gap = trial(lambda: 2), trial(lambda: 4), trial(lambda: -9)
    assert confirm([small, large, reversed_gap], budget=9999, least=3) == [large]


def test_the_budget_holds_and_goes_first_to_the_likeliest():
    random, spent = Random(0), []
    trials = [trial(lambda: random.gauss(0, 40), price=4, spent=spent) for _ in range(50)]
    likeliest = trial(lambda: 30, price=20, spent=spent)
    assert confirm([*trials, likeliest], budget=200, least=3) == [likeliest]
    assert len(spent) < 200 + WORLDS_A_BATCH


def test_nothing_is_confirmed_without_worlds_or_without_a_budget():
    assert confirm([Trial(iter(()), 99, 50)], budget=999, least=3) == []
    assert confirm([Trial(repeat(Sample(99, 1)), 99, 50)], budget=0, least=3) == []
