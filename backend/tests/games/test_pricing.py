"""What holds of every game's prices, reviews and accuracy. `test_every_game.py` prices moves at each size of table."""

from dataclasses import replace
from functools import cache
from itertools import islice, repeat
from random import Random

import pytest

from cardhall.games.coach.advice import BEST, Verdict
from cardhall.games.coach.pricing import PricingCoach
from cardhall.games.coach.trials import Sample
from cardhall.games.core.sight import Choice
from cardhall.games.match.coaching import own_sight, price_deals
from cardhall.games.match.position import Position
from cardhall.games.registry import games, load_game
from tests.games.test_every_game import disguised
from tests.positions import awaiting, opening, random_play, seed_of

PRICED = [name for name, game in games().items() if isinstance(game.coach, PricingCoach)]
every_game = pytest.mark.parametrize("name", PRICED)


@cache
def positions(name):
    return awaiting(list(islice(random_play(load_game(name), seed_of(name), seats=3), 400)))


@cache
def blunders(name):
    """The worst move at each of some positions that have three prices, the dearest first."""
    found = []
    for position in positions(name):
        sight = own_sight(position, position.to_act[0])
        ratings = list(position.game.coach.ratings(sight).values())
        if len({rating.cost for rating in ratings}) > 2:
            found.append((position, Choice(position.seq + 1, sight, ratings[-1].move), ratings))
    return sorted(found, key=lambda each: -each[2][-1].cost)


def play_outs_show(monkeypatch, coach, gap):
    monkeypatch.setattr(type(coach), "samples", lambda *_: repeat(Sample(gap, 1)))


@every_game
@pytest.mark.slow
def test_real_play_outs_confirm_a_blunder_whatever_the_unseen_cards(name, monkeypatch):
    monkeypatch.setattr("cardhall.games.coach.strategy.StrategyCoach.work_a_match", 15_000)
    coach = load_game(name).coach
    reviewed = ((position, choice, coach.review([choice])) for position, choice, _ in blunders(name))
    position, choice, review = next(each for each in reviewed if each[2].notes[0].mistake)
    seat = choice.sight.seat
    assert coach.review([replace(choice, sight=own_sight(disguised(position, seat, Random(0)), seat))]) == review


@every_game
def test_only_play_outs_make_a_mistake_and_they_change_no_price(name, monkeypatch):
    coach, (_, choice, ratings) = load_game(name).coach, blunders(name)[0]
    priced, better = coach.price([choice]), ratings[0].move
    play_outs_show(monkeypatch, coach, gap=0)
    assert coach.review([choice]) == priced
    assert priced.notes[0].reason.code == "not_proven"

    play_outs_show(monkeypatch, coach, gap=1000)
    kind, reason = coach.fault(choice.sight, choice.move, better)
    marks = {"mistake": True, "better": better, "kind": kind, "reason": reason}
    assert coach.review([choice]).notes == (priced.notes[0].model_copy(update=marks),)

    monkeypatch.setattr(type(coach), "work_a_match", 0)
    assert coach.review([choice]) == priced


@every_game
def test_a_hint_or_a_small_cost_is_never_a_mistake(name, monkeypatch):
    coach = load_game(name).coach
    play_outs_show(monkeypatch, coach, gap=1000)
    for _, choice, ratings in blunders(name)[-10:]:
        small = [rating.move for rating in ratings if rating.cost < coach.least_mistake]
        for move in (coach.hint(choice.sight).move, small[-1]):
            assert not coach.review([replace(choice, move=move)]).notes[0].mistake


@every_game
def test_another_try_is_judged_by_its_price_and_then_by_play_outs(name, monkeypatch):
    coach, (_, choice, ratings) = load_game(name).coach, blunders(name)[0]
    play_outs_show(monkeypatch, coach, gap=1000)
    (note,) = coach.review([choice]).notes
    assert coach.rejudge([choice], note, note.better) == BEST
    assert coach.rejudge([choice], note, note.move) == Verdict(grade="mistake", cost=note.cost)

    other = next(rating for rating in ratings if 0 < rating.cost < note.cost)
    for least, gap, grade in ((other.cost / 2, 1000, "mistake"), (other.cost / 2, 0, "unclear"), (999, 1000, "good")):
        monkeypatch.setattr(type(coach), "least_mistake", least)
        play_outs_show(monkeypatch, coach, gap)
        assert coach.rejudge([choice], note, other.move) == Verdict(grade=grade, cost=other.cost)


def test_whatever_hard_mixes_in_at_cheat_costs_nothing():
    game, mixed = load_game("cheat"), 0
    for position in positions("cheat")[:200:2]:
        seat = position.to_act[0]
        sight = own_sight(position, seat)
        values = game.coach.values(sight)
        moves = {game.bots.pick(values, Random(luck)) for luck in range(30) if values}
        mixed += len(moves) > 1
        assert {game.coach.note(Choice(1, sight, move)).cost for move in moves} <= {0}
    assert mixed


@every_game
def test_a_note_says_whether_its_move_was_hinted(name):
    game = load_game(name).variant({"deals": 1})
    position, hinted = opening(game, seed_of(name), 3), set()
    log = list(position.log)
    while position.to_act:
        seat = position.to_act[0]
        if seat == 0 and position.step % 2:
            position = position.note("hint", seat, None)
            log.append(position.entry)
            hinted.add(position.seq + 1)
        line = position.play(seat, game.bots["medium"](position.sight(seat)))
        log, position = log + [each.entry for each in line], line[-1]
    (review,) = price_deals(Position.before_deal(game, seed_of(name), 3), log, 0)
    assert [note.hinted for note in review.notes] == [note.seq in hinted for note in review.notes]
    assert {note.hinted for note in review.notes} == {True, False}


@every_game
def test_accuracy_is_100_for_no_cost_and_falls_as_costs_rise(name):
    for seats in load_game(name).rules.seat_counts:
        for options in ({}, *(preset.changes for preset in load_game(name).presets.values())):
            game = load_game(name).variant(options, seats)
            least = game.coach.least_mistake
            scores = [game.coach.accuracy(game.rules, [0] * 9 + [least * times]) for times in (0, 1, 3, 10, 30)]
            assert game.coach.accuracy(game.rules, []) is None
            assert scores[0] == 100
            assert scores == sorted(set(scores), reverse=True)
            assert scores[-1] >= 0
