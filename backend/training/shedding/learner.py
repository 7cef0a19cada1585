"""Proximal policy optimisation of the network in `games/scoring.py`, with a critic to take out some of the luck."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardhall.games.bots.network import SCALE, Network

Array = NDArray[Any]

UNITS, CRITIC_UNITS = 48, 64
PASSES, BATCH, CLIP = 3, 512, 0.2


class Decision(NamedTuple):
    rows: Array
    """For each candidate, the situation's facts and then its own."""
    chosen: int
    chance: float


class Episode(NamedTuple):
    """One seat's deal."""

    decisions: list[Decision]
    reward: float


class Layers:
    """One hidden layer and one output, moved by Adam."""

    def __init__(self, inputs: int, units: int, random: np.random.Generator) -> None:
        first = random.normal(0, inputs**-0.5, (inputs, units))
        self.weights: list[Array] = [first, np.zeros(units), random.normal(0, 0.02, units)]
        self.means = [np.zeros_like(each) for each in self.weights]
        self.squares = [np.zeros_like(each) for each in self.weights]
        self.steps = 0

    def forward(self, rows: Array) -> tuple[Array, Array]:
        first, bias, output = self.weights
        hidden = np.maximum(rows @ first + bias, 0)
        return hidden @ output, hidden

    def climb(self, rows: Array, hidden: Array, slope: Array, rate: float) -> None:
        """Take a step that raises each row's output in proportion to its slope."""
        inner = np.outer(slope, self.weights[2]) * (hidden > 0)
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        gradients = (rows.T @ inner, inner.sum(0), slope @ hidden)
        for weights, mean, square, gradient in zip(self.weights, self.means, self.squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            weights += rate * mean / (np.sqrt(square) + 1e-8)


class Learner:
    def __init__(self, situation_size: int, move_size: int, seed: int) -> None:
        self.random, self.situation_size = np.random.default_rng(seed), situation_size
        self.actor = Layers(situation_size + move_size, UNITS, self.random)
        self.critic = Layers(situation_size + move_size, CRITIC_UNITS, self.random)

    def decide(self, situation: list[float], facts: list[list[float]]) -> Decision:
        rows = np.array([situation + each for each in facts], dtype=float)
        scores = self.actor.forward(rows)[0]
        odds = np.exp(scores - scores.max())
        running = odds.cumsum()
        chosen = int(running.searchsorted(self.random.random() * running[-1]))
        return Decision(rows, chosen, odds[chosen] / running[-1])

    def learn(self, episodes: Sequence[Episode], rate: float, curiosity: float, fading: float) -> None:
        """`curiosity` rewards keeping every move's chance alive."""
        decisions = [decision for episode in episodes for decision in episode.decisions]
        rows, starts, sizes = stacked(decisions)
        states = np.add.reduceat(rows, starts) / sizes[:, None]
        values = self.critic.forward(states)[0]
        gains = advantages(episodes, values.tolist(), fading)
        targets, gains = values + gains, (gains - gains.mean()) / (gains.std() + 1e-8)
        for _ in range(PASSES):
            for batch in np.array_split(self.random.permutation(len(decisions)), max(1, len(decisions) // BATCH)):
                self.improve([decisions[place] for place in batch], gains[batch], rate, curiosity)
                guesses, hidden = self.critic.forward(states[batch])
                self.critic.climb(states[batch], hidden, targets[batch] - guesses, rate)

    def improve(self, decisions: list[Decision], gains: Array, rate: float, curiosity: float) -> None:
        rows, starts, sizes = stacked(decisions)
        scores, hidden = self.actor.forward(rows)
        scores -= np.maximum.reduceat(scores, starts).repeat(sizes)
        logs = scores - np.log(np.add.reduceat(np.exp(scores), starts)).repeat(sizes)
        chances, chosen = np.exp(logs), starts + [decision.chosen for decision in decisions]
        ratios = chances[chosen] / [decision.chance for decision in decisions]
        pulls = gains * ratios * np.where(gains > 0, ratios < 1 + CLIP, ratios > 1 - CLIP)
        slope = -chances * pulls.repeat(sizes)
        slope[chosen] += pulls
        slope -= curiosity * chances * (logs - np.add.reduceat(chances * logs, starts).repeat(sizes))
        self.actor.climb(rows, hidden, slope, rate)

    def network(self) -> Network:
        first, bias, output = (np.rint(each * SCALE).astype(int) for each in self.actor.weights)
        situation, move = first[: self.situation_size].T, first[self.situation_size :].T
        return Network(situation.tolist(), move.tolist(), bias.tolist(), output.tolist())

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(self.network()._asdict(), separators=(",", ":")).replace("],", "],\n") + "\n")


def stacked(decisions: list[Decision]) -> tuple[Array, Array, Array]:
    """All the rows, with where each decision's start and how many it has."""
    sizes = np.array([len(decision.rows) for decision in decisions])
    return np.concatenate([decision.rows for decision in decisions]), sizes.cumsum() - sizes, sizes


def advantages(episodes: Sequence[Episode], values: list[float], fading: float) -> Array:
    """How much better than expected things went after each decision, with later surprises counting for less."""
    gains = []
    for episode in reversed(episodes):
        later, gain = episode.reward, 0.0
        for _ in episode.decisions:
            value = values.pop()
            later, gain = value, later - value + fading * gain
            gains.append(gain)
    return np.array(gains[::-1])
