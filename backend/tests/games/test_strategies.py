"""What holds for the bots and reviews of every game that has a `Strategy`."""

import hashlib
from importlib import import_module
from random import Random

import pytest

from cardhall.games.arena.playing import Entrant, mover, play_match
from cardhall.games.core.sight import Choice
from cardhall.games.match.coaching import own_sight
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from tests.positions import awaiting, random_play, seed_of
from training.configs import CONFIGS

# For each version of Medium, a digest of its moves in two seeded matches. If one changes, add a version instead.
MEDIUMS = {
    "durak": {1: "bdb217ee74e679c9", 2: "48c62bba4001f2df"},
    "president": {1: "64ce75c71aec9575", 2: "533d6ec4188380e6"},
    "cheat": {1: "c661d2e79c7d066e", 2: "6b1003464d0e8c9a"},
    "macao": {1: "1ba7236d40772501"},
}
every_game = pytest.mark.parametrize("name", MEDIUMS)
# Hard was trained without these options.
UNTRAINED = {
    "durak": {"throwers": "neighbours", "first_bout": 5},
    "president": {"equal": "skips", "leader": "scum"},
    "macao": {"stacking": False, "play_drawn": True},
}


def positions(name):
    line = random_play(load_game(name).variant({"deals": 2, **CONFIGS[name].variation}), seed_of(name), seats=3)
    yield from awaiting(line)[:400:5]
    if name in UNTRAINED:
        line = random_play(load_game(name).variant({"deals": 2, **UNTRAINED[name]}), seed_of(name), seats=4)
        yield from awaiting(line)[:400:5]


def digest_of(name, medium):
    digest = hashlib.sha256()
    for seats, options in ((4, {}), (3, CONFIGS[name].variation)):
        game = load_game(name).variant(options)
        for entry in play_match(game, [Entrant("medium", lambda _: mover(medium))] * seats, seed_of("frozen"), 1).log:
            digest.update(game.rules.moves.dump_json(entry.move) if entry.move else b"")
    return digest.hexdigest()[:16]


@every_game
def test_every_version_of_medium_is_frozen(name):
    mediums = load_game(name).bots.mediums
    assert {version: digest_of(name, medium) for version, medium in mediums.items()} == MEDIUMS[name]


@every_game
def test_play_outs_use_no_more_of_a_deal_than_its_seat_sees(name):
    strategy = load_game(name).bots
    for position in positions(name):
        seen, seat, _ = strategy.recall(position.sight(position.to_act[0]))
        for policy in strategy.policies.values():
            assert policy(position.deal, seat, Random(0)) == policy(seen, seat, Random(0))


@every_game
def test_a_world_has_every_card_and_looks_the_same_to_its_seat(name):
    strategy, audit, differs = load_game(name).bots, import_module(f"tests.games.{name}.audit").audit, False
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
