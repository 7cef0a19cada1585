"""Training plays copies of the games in C. Each must be the same game, and give the network the same features."""

import shutil
from collections import Counter
from ctypes import CFUNCTYPE, c_float, c_int, c_void_p, cast
from dataclasses import dataclass, field
from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from cardhall.games.bots.network import Network
from cardhall.games.core.cards import JOKER, PACK, SUITS
from cardhall.games.core.dealing import Dealing, Result
from cardhall.games.durak.cards import DECK
from cardhall.games.match.position import Position
from cardhall.games.president.deal import RANK_ORDER
from cardhall.games.sevens.bots import features, hard
from cardhall.games.sevens.rows import ROW_RANKS
from training.__main__ import train
from training.configs import CONFIGS
from training.simulator import MOST_INPUTS, Simulator

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")]

# These are each simulator's cards, in the order of their numbers. Liverpool has its own tests.
CARDS = {
    "sevens": lambda options: [rank + suit for suit in SUITS for rank in ROW_RANKS[options.aces]],
    "durak": lambda options: DECK,
    "president": lambda options: [rank + suit for rank in RANK_ORDER for suit in SUITS],
    "cheat": lambda options: PACK,
    "macao": lambda options: (*PACK, JOKER, JOKER),
}
SHUFFLE, MOST_MOVES = -1, 150


@pytest.fixture(scope="module")
def simulator_of(tmp_path_factory):
    def build(name):
        config = CONFIGS[name]
        config = config._replace(seats=dict.fromkeys(config.seats, 1), varied=0.4, wide=32, narrow=8)
        return Simulator(config, tmp_path_factory.mktemp(name), "-O1")

    return cache(build)


@dataclass(frozen=True)
class TracedDealing(Dealing):
    later_draws: list = field(default_factory=list)

    def reshuffle(self, cards, count=None):
        return with_first(self.later_draws[count - 1] if count <= len(self.later_draws) else [], cards)


def with_first(first, cards):
    return (*first, *(Counter(cards) - Counter(first)).elements())


def trace(simulator, random):
    """Plays a deal at random in C. Returns the cards drawn after each shuffle, and each choice with its rows."""
    library, draws, steps = simulator.library, [], []
    hook = CFUNCTYPE(None, c_int)(lambda card: draws.append([]) if card == SHUFFLE else draws[-1].append(card))
    c_void_p.in_dll(library, "on_draw").value = cast(hook, c_void_p).value
    library.trace_deal()
    rows = (c_float * (MOST_INPUTS + 1) * 256)()
    while (seat := library.traced_seat()) >= 0 and len(steps) < MOST_MOVES:
        count = library.trace_choice(rows)
        # Cheat's last claim is a random one that Hard does not list.
        index = random.randrange(count - (count > 2 and simulator.config.game.name == "cheat"))
        steps.append((seat, index, [row[:] for row in rows[:count]] if seat == 0 else None))
        library.trace_move(index)
    c_void_p.in_dll(library, "on_draw").value = None
    return draws, steps


def same_deal(simulator, draws):
    config, (seats, varied, first, *scores) = simulator.config, (c_int * 9).in_dll(simulator.library, "traced_dealing")
    game = config.game.variant(config.variation if varied else {}, seats)
    deck, *later = ([CARDS[game.name](game.rules.options)[card] for card in each] for each in draws)
    earlier = (Result(deal=1, scores=scores[:seats], ending="", hands=()),) * any(scores)
    dealing = TracedDealing(first + 1, (0,) * seats, with_first(deck, game.rules.deck), b"", earlier, later)
    with patch.object(type(game.rules), "dealing", return_value=dealing):
        start = Position(game.variant({**game.rules.options.changes, "deals": 1}), b"", dealing.totals, earlier)
        line = start.begin_deal()
    return line[-1]._replace(results=())


def candidates_at(position, seat):
    sight, bots = position.sight(seat), position.game.bots
    if position.game.name == "sevens":
        found = features.candidates(hard.recall(sight), sight.view.rows)
        return found if len(sight.legal_moves) > 1 else found._replace(moves=sight.legal_moves)
    return bots.candidates(*bots.recall(sight), bots.distinct_moves(bots.as_seen(sight), seat))


@pytest.mark.parametrize("name", CARDS)
def test_a_simulator_has_the_same_rules_features_and_network_as_play(name, simulator_of):
    simulator, random, compared, ended = simulator_of(name), Random(0), 0, 0
    train(simulator, deals=100, seed=1)
    network = Network(simulator.weights())
    simulator.configure(simulator.config)
    for _ in range(10):
        draws, steps = trace(simulator, random)
        position = same_deal(simulator, draws)
        for seat, index, rows in steps:
            assert seat == position.to_act[0]
            found = candidates_at(position, seat)
            if rows and len(found.moves) > 1:
                compare(found, rows, network, simulator.config.unit)
                compared += 1
            position = position.play(seat, found.moves[index])[-1]
        assert bool(position.results) == (simulator.library.traced_seat() < 0)
        for result in position.results:
            expected = result.scores[0] if name == "sevens" else position.rules.lead(result.scores, 0)
            assert simulator.library.traced_result() == pytest.approx(expected, abs=1e-4)
            ended += 1
    assert compared > 50
    assert ended or name == "cheat"


def compare(found, rows, network, unit):
    assert len(rows) - len(found.moves) in (0, 1)
    shared = [*found.situation, *map(sum, zip(*found.parts, strict=True))]
    for move, own, (*inputs, value) in zip(found.moves, found.features, rows, strict=False):
        ours = [*shared, *own]
        assert [
            (place, each, inputs[place]) for place, each in enumerate(ours) if abs(each - inputs[place]) > 1e-3
        ] == []
        assert not any(inputs[len(ours) :])
        alone = found._replace(moves=[move], features=[own])
        assert network.values(alone)[move] == pytest.approx(value, abs=0.02 * unit)


def test_training_learns_and_a_seed_gives_the_same_weights(simulator_of):
    simulator, weights = simulator_of("macao"), []
    for _ in range(2):
        train(simulator, deals=4000, seed=1)
        weights.append(simulator.weights())
    assert weights[0] == weights[1]
    assert simulator.measure(500, 4, "medium") > simulator.measure(500, 4, "medium", player="random") + 2
