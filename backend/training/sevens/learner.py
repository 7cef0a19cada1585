"""Hard's network in NumPy, with its gradients. `cardhall.games.sevens.bots.network` is the same in plain Python."""

from typing import Any, NamedTuple

import numpy as np

from cardhall.games.sevens.bots.features import deal_features, side_features, side_states
from cardhall.games.sevens.rows import USUAL_ROWS
from training.sevens.tables import FRESH, Array, look_up_side_state

SIDE_UNITS, CARD_UNITS = 40, 64
Weights = dict[str, Array]


class Observations(NamedTuple):
    """Many positions, along the last axis of each array."""

    sides: Array
    whole: Array
    fronts: Array


def observe(memory: Any) -> Observations:
    sides = side_states(memory, USUAL_ROWS, look_up_side_state)
    return Observations(
        np.array([side_features(memory, state, USUAL_ROWS) for state in sides]),
        np.array(deal_features(memory, sides, USUAL_ROWS)),
        np.array([state.front for state in sides]),
    )


def fresh_weights(random: np.random.Generator) -> Weights:
    sides = side_states(FRESH, USUAL_ROWS)
    side, whole = len(side_features(FRESH, sides[0], USUAL_ROWS)), len(deal_features(FRESH, sides, USUAL_ROWS))
    layers = {
        "side": (side, SIDE_UNITS, 0.2),
        "deal_to_side": (whole, SIDE_UNITS, 0.03),
        "deal": (whole, CARD_UNITS, 0.1),
        "every_side": (SIDE_UNITS, CARD_UNITS, 0.03),
        "played_side": (SIDE_UNITS, CARD_UNITS, 0.25),
        "worth": (CARD_UNITS, 1, 0.1),
    }
    return {name: random.normal(0, spread, shape).astype(np.float32) for name, (*shape, spread) in layers.items()}


class ForwardPass:
    """Computes the value of `cards[k]` in position `rows[k]`, and keeps the activations for `gradients`."""

    def __init__(self, weights: Weights, seen: Observations, rows: Array, cards: Array) -> None:
        self.weights, self.rows = weights, rows
        self.features, self.whole = seen.sides.astype(np.float32).transpose(0, 2, 1), seen.whole.astype(np.float32).T
        self.sides = self.features @ weights["side"]
        self.sides += self.whole @ weights["deal_to_side"]
        np.maximum(self.sides, 0, out=self.sides)
        self.pooled = self.sides.sum(0)
        # A seven is at the front of two sides, which come one after the other.
        at_front = seen.fronts[:, rows] == cards
        self.side, self.sevens = at_front.argmax(0), np.flatnonzero(at_front.sum(0) == 2)
        self.played = self.sides[self.side, rows]
        self.played[self.sevens] += self.sides[self.side[self.sevens] + 1, rows[self.sevens]]
        shared = self.whole @ weights["deal"] + self.pooled @ weights["every_side"]
        self.hidden = np.maximum(shared[rows] + self.played @ weights["played_side"], 0)
        self.worth: Array = (self.hidden @ weights["worth"])[:, 0]

    def gradients(self, output_gradient: Array) -> Weights:
        """Backpropagates the loss's gradient for each value. `rows` must list every position in order, twice."""
        weights, rows = self.weights, self.rows
        hidden = output_gradient[:, None] * weights["worth"].T * (self.hidden > 0)
        shared, played = hidden.reshape(2, -1, CARD_UNITS).sum(0), hidden @ weights["played_side"].T
        sides = np.repeat((shared @ weights["every_side"].T)[None], len(self.sides), 0)
        sides[self.side, rows] += played
        sides[self.side[self.sevens] + 1, rows[self.sevens]] += played[self.sevens]
        sides *= self.sides > 0
        return {
            "side": (self.features.transpose(0, 2, 1) @ sides).sum(0),
            "deal_to_side": self.whole.T @ sides.sum(0),
            "deal": self.whole.T @ shared,
            "every_side": self.pooled.T @ shared,
            "played_side": self.played.T @ hidden,
            "worth": self.hidden.T @ output_gradient[:, None],
        }


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights, self.steps = weights, 0
        self.means = {name: np.zeros_like(layer) for name, layer in weights.items()}
        self.squares = {name: np.zeros_like(layer) for name, layer in weights.items()}

    def step(self, gradients: Weights, rate: float, decay: float) -> None:
        self.steps += 1
        for name, gradient in gradients.items():
            self.means[name] += 0.1 * (gradient - self.means[name])
            self.squares[name] += max(0.002, 1 / self.steps) * (gradient**2 - self.squares[name])
            change = self.means[name] / (np.sqrt(self.squares[name]) + 1e-8)
            self.weights[name] -= rate * (change + decay * self.weights[name])
