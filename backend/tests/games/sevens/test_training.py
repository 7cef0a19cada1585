"""The trainer plays and thinks in NumPy. It must be the same game and the same network."""

import json

import numpy as np
import pytest
from cardhall.games.sevens.bots.network import Network
from training.sevens.learner import ForwardPass, fresh_weights, observe
from training.sevens.tables import deal

from cardhall.games.core.cards import PACK
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from cardhall.games.sevens.deal import start
from cardhall.games.sevens.rows import USUAL_ROWS
from training.sevens import __main__ as trainer

sevens = load_game("sevens")


def test_training_scores_deals_as_the_rules_and_the_shipped_network_do(monkeypatch):
    random = np.random.default_rng(0)
    thousandths = {name: np.rint(layer * 1000).astype(int) for name, layer in fresh_weights(random).items()}
    weights = {name: layer / 1000 for name, layer in thousandths.items()}
    network = Network({name: layer.tolist() for name, layer in thousandths.items()})
    monkeypatch.setattr("cardhall.games.sevens.bots.hard.trained", lambda: network)
    tables = deal(random, 24, holdback_share=0.5)
    scores, _ = trainer.play(weights, tables, random)
    for row, number in enumerate(tables.number):
        hands = tuple(tuple(card for card in PACK if USUAL_ROWS.bit[card] & hand[row]) for hand in tables.hands)
        position = Position(sevens, b"", (100,) * 4, number=1, deal=start((100,) * 4, hands, USUAL_ROWS))
        while not position.results:
            seat = position.to_act[0]
            bot = sevens.bots[("medium", "holdback")[tables.style[row]] if seat else "hard"]
            position = position.play(seat, bot(position.sight(seat)))[0]
        assert scores[number] == position.results[0].scores[0]


def test_the_gradients_are_the_slopes():
    random = np.random.default_rng(1)
    weights = {name: layer.astype(float) for name, layer in fresh_weights(random).items()}
    seen = observe(deal(random, 8, holdback_share=0).memory)
    rows, cards, slope = np.tile(np.arange(8), 2), np.concatenate(seen.fronts[[0, 3]]), random.normal(size=16)
    assert "7C" in map(USUAL_ROWS.card.get, cards.tolist())
    thought = ForwardPass(weights, seen, rows, cards)
    for name, gradient in thought.gradients(slope).items():
        nudge = random.normal(0, 1e-7, gradient.shape)
        change = ForwardPass(weights | {name: weights[name] + nudge}, seen, rows, cards).worth - thought.worth
        assert change @ slope == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_a_seed_gives_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "DEALS_AT_ONCE", 256)
    for name in "ab":
        trainer.train(seed=1, rounds=2, path=tmp_path / name)
    assert json.loads((tmp_path / "a").read_text()) == json.loads((tmp_path / "b").read_text())
