from dataclasses import replace
from itertools import islice
from random import Random
from statistics import correlation, fmean

import pytest

from cardhall.games.arena.luck import worth
from cardhall.games.arena.outsiders import OutsideBotAdapter, sight_from
from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.arena.rating import Skill, opposition_of, scale_of, weight_against
from cardhall.games.match.picture import Sitter
from cardhall.games.registry import PACKAGES, load_game
from tests.positions import awaiting, random_play, seed_of
from training.anchors import fingerprint

SCALE = scale_of(load_game("sevens"))._replace(spread=160)
BOTS, SETTLED = Skill(1500, 0), Skill(1500, 40**2)


@pytest.mark.parametrize("name", PACKAGES)
def test_the_anchors_are_those_of_todays_bots(name):
    """If this fails, run `python -m training.anchors GAME`."""
    scale = scale_of(game := load_game(name))
    assert scale.fingerprint == fingerprint(game, scale.medium_version)
    assert scale.anchors["easy"] < scale.anchors["medium"] == 1500 < scale.anchors["hard"]


def test_the_margin_covers_the_truth_nineteen_times_in_twenty():
    random, covered = Random(0), []
    for _ in range(400):
        truth, skill = random.gauss(1500, 250), Skill()
        for _ in range(12):
            skill = SCALE.update(skill, BOTS, truth - 1500 + random.gauss(0, SCALE.spread))
        covered.append(abs(skill.mean - truth) < skill.margin)
    assert 0.93 < fmean(covered) < 0.98
    assert not skill.provisional


def test_a_rating_can_pass_hards():
    skill, hard = Skill(), SCALE.anchors["hard"]
    for _ in range(20):
        skill = SCALE.update(skill, Skill(hard, 0), 100)
    assert skill.mean == pytest.approx(hard + 100, abs=10)


def test_a_long_absence_widens_the_margin():
    assert SETTLED.margin < SETTLED.after_weeks(52).margin < SETTLED.after_weeks(10**6).margin == Skill().margin


def after_thrown_matches(opponents):
    """Each is lost on purpose, by any margin."""
    skill = SETTLED
    for opponent, meetings in opponents:
        opposition = opposition_of([opponent, BOTS, BOTS])
        skill = SCALE.update(skill, opposition, 10_000, weight_against(skill, opponent, meetings))
    return skill.mean - SETTLED.mean


def test_a_second_account_that_loses_on_purpose_gains_little():
    assert 0 < after_thrown_matches((SETTLED, meetings) for meetings in range(100)) < 50
    assert 0 < after_thrown_matches([(Skill(), 0)] * 100) < 50


def test_what_the_cards_are_worth_explains_much_of_a_result():
    game, worths, leads = load_game("sevens").variant({"deals": 1}), [], []
    for number in range(1, 25):
        end = play_match(game, [house_bot(game, "hard")] * 4, seed_of("luck"), number).end
        worths += worth(game, end.seed, 6)
        leads += [game.rules.lead(end.totals, seat) for seat in range(4)]
    assert sum(worths) == pytest.approx(0, abs=1e-6)
    assert correlation(worths, leads) > 0.4


def test_a_good_exchange_in_president_is_earned_and_is_not_luck():
    game, leads, worths = load_game("president"), [], []
    for number in range(1, 13):
        entrants = [house_bot(game, level) for level in ("hard", "easy", "easy", "easy")]
        end, _, _, (seat, *_) = play_match(game, entrants, seed_of("luck"), number)
        leads.append(game.rules.lead(end.totals, seat))
        worths.append(worth(game, end.seed, 2)[seat])
    assert fmean(worths) < fmean(leads) / 3


@pytest.mark.parametrize("name", PACKAGES)
def test_a_built_in_bot_plays_the_same_from_the_apis_json(name):
    game = load_game(name)
    for position in awaiting(list(islice(random_play(game, seed_of(name), seats=4), 300)))[::9]:
        true = position.sight(seat := position.to_act[0])

        def choose(match, log, true=true):
            return game.bots["hard"](replace(sight_from(game, match, log), luck=true.luck)).model_dump(mode="json")

        assert OutsideBotAdapter(choose, [Sitter(name="", bot=None)] * 4)(position, seat) == game.bots["hard"](true)
