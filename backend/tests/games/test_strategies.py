"""What holds for the bots and reviews of every game that has a `Strategy`."""

import hashlib
from importlib import import_module
from random import Random

import pytest
from training.shedding.__main__ import train
from training.shedding.configs import CONFIGS

from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.bots.network import Network
from cardhall.games.coach.strategy import lead
from cardhall.games.core.sight import Choice
from cardhall.games.match.coaching import own_sight
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from tests.positions import awaiting, random_play, seed_of

every_game = pytest.mark.parametrize("name", CONFIGS)

# A digest of Medium's moves in two seeded matches. If one changes, add a version to `mediums` instead.
MEDIUMS = {
    "durak": "bdb217ee74e679c9",
    "president": "64ce75c71aec9575",
    "cheat": "c661d2e79c7d066e",
    "macao": "1ba7236d40772501",
}


def positions(name):
    line = random_play(load_game(name).variant({"deals": 2, **CONFIGS[name].variation}), seed_of(name), seats=3)
    return awaiting(line)[:400:5]


@every_game
def test_medium_is_frozen(name):
    digest = hashlib.sha256()
    for seats, options in ((4, {}), (3, CONFIGS[name].variation)):
        game = load_game(name).variant(options)
        for entry in play_match(game, [house_bot(game, "medium")] * seats, seed_of("frozen"), 1).log:
            digest.update(game.rules.moves.dump_json(entry.move) if entry.move else b"")
    assert digest.hexdigest()[:16] == MEDIUMS[name]


@every_game
def test_training_and_play_outs_use_no_more_of_a_deal_than_its_seat_sees(name):
    strategy = CONFIGS[name].strategy
    for position in positions(name):
        seen, seat, memory = strategy.recall(position.sight(position.to_act[0]))
        assert strategy.candidates(position.deal, seat, memory) == strategy.candidates(seen, seat, memory)
        for policy in strategy.policies.values():
            assert policy(position.deal, seat, Random(0)) == policy(seen, seat, Random(0))


@every_game
def test_a_world_has_every_card_and_looks_the_same_to_its_seat(name):
    strategy, audit, differs = CONFIGS[name].strategy, import_module(f"tests.games.{name}.audit").audit, False
    for position in positions(name):
        game, sight = position.game, position.sight(position.to_act[0])
        world = strategy.sample_world(*strategy.recall(sight), Random(0))
        assert sorted(audit(world)) == sorted(game.rules.deck)
        assert game.rules.view(world, sight.seat).model_dump(exclude={"bluffs"}) == sight.view.model_dump(
            exclude={"bluffs"}
        )
        differs |= world.hands != position.deal.hands
    assert differs


@every_game
def test_following_every_hint_is_never_a_mistake(name):
    game, choices = load_game(name).variant({"deals": 1}), []
    position = Position.before_deal(game, seed_of(name), 4).begin_deal()[-1]
    while position.to_act:
        seat = position.to_act[0]
        sight = own_sight(position, seat)
        move = game.coach.hint(sight).move if seat == 0 else game.bots["medium"](sight)
        choices += [Choice(position.seq + 1, sight, move)] * (seat == 0)
        position = position.play(seat, move)[-1]
    assert {note.reason.code for note in game.coach.review(choices).notes} == {"as_hard"}


@pytest.mark.parametrize(("name", "matches"), {"durak": 40, "president": 40, "cheat": 15, "macao": 200}.items())
def test_hard_outscores_three_mediums(name, matches):
    game = load_game(name).variant({"deals": 2})
    entrants = [house_bot(game, level) for level in ("hard", "medium", "medium", "medium")]
    played = (play_match(game, entrants, seed_of("strength"), number + 1) for number in range(matches))
    assert sum(lead(game.rules, match.end.totals, match.seats[0]) for match in played) > 0


def test_training_learns_and_its_weights_score_as_in_play():
    course = CONFIGS["president"]
    learner = train(course, decisions=6000, seed=1)
    network = Network(**learner.network()._asdict())
    leads = [position for position in positions("president") if not position.deal.top and not position.deal.unanswered]
    splits = []
    for position in leads:
        situation, moves, facts = course.strategy.candidates(
            *course.strategy.recall(position.sight(position.deal.turn))
        )
        if len(moves) > 1:
            scores = network.scores(situation, facts)
            assert scores == pytest.approx(learner.actor.forward(learner.decide(situation, facts).rows)[0], abs=0.03)
            cards = moves[scores.index(max(scores))].cards
            splits.append(sum(card[0] == cards[0][0] for card in position.deal.hands[position.deal.turn]) > len(cards))
    assert sum(splits) < len(splits) / 4
