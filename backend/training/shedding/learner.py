"""Proximal policy optimisation of the network in `games/bots/network.py`, with a critic to reduce the variance."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardhall.games.bots.network import SCALE, Network

Array = NDArray[Any]

UNITS, CRITIC_UNITS = 48, 64
EPOCHS, BATCH, CLIP = 3, 512, 0.2


class Decision(NamedTuple):
    rows: Array
    """For each candidate, the situation's features and then its own."""
    chosen: int
    chance: float


class Episode(NamedTuple):
    """One seat's deal."""

    decisions: list[Decision]
    reward: float


class Layers:
    """One hidden layer and one output, trained by Adam."""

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

    def ascend(self, rows: Array, hidden: Array, output_gradient: Array, rate: float) -> None:
        """Takes one Adam step of gradient ascent, given the objective's gradient for each row's output."""
        inner = np.outer(output_gradient, self.weights[2]) * (hidden > 0)
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        gradients = (rows.T @ inner, inner.sum(0), output_gradient @ hidden)
        for weights, mean, square, gradient in zip(self.weights, self.means, self.squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            weights += rate * mean / (np.sqrt(square) + 1e-8)


class Learner:
    def __init__(self, situation_size: int, move_size: int, seed: int) -> None:
        self.random, self.situation_size = np.random.default_rng(seed), situation_size
        self.actor = Layers(situation_size + move_size, UNITS, self.random)
        self.critic = Layers(situation_size + move_size, CRITIC_UNITS, self.random)

    def decide(self, situation: list[float], features: list[list[float]]) -> Decision:
        rows = np.array([situation + each for each in features], dtype=float)
        scores = self.actor.forward(rows)[0]
        odds = np.exp(scores - scores.max())
        running = odds.cumsum()
        chosen = int(running.searchsorted(self.random.random() * running[-1]))
        return Decision(rows, chosen, odds[chosen] / running[-1])

    def learn(self, episodes: Sequence[Episode], rate: float, entropy_bonus: float, gae_lambda: float) -> None:
        """Runs one PPO update of the actor and the critic."""
        decisions = [decision for episode in episodes for decision in episode.decisions]
        rows, starts, sizes = stacked(decisions)
        states = np.add.reduceat(rows, starts) / sizes[:, None]
        values = self.critic.forward(states)[0]
        advantages = estimate_advantages(episodes, values.tolist(), gae_lambda)
        targets, advantages = values + advantages, (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        for _ in range(EPOCHS):
            for batch in np.array_split(self.random.permutation(len(decisions)), max(1, len(decisions) // BATCH)):
                self.improve([decisions[place] for place in batch], advantages[batch], rate, entropy_bonus)
                guesses, hidden = self.critic.forward(states[batch])
                self.critic.ascend(states[batch], hidden, targets[batch] - guesses, rate)

    def improve(self, decisions: list[Decision], advantages: Array, rate: float, entropy_bonus: float) -> None:
        rows, starts, sizes = stacked(decisions)
        scores, hidden = self.actor.forward(rows)
        scores -= np.maximum.reduceat(scores, starts).repeat(sizes)
        logs = scores - np.log(np.add.reduceat(np.exp(scores), starts)).repeat(sizes)
        chances, chosen = np.exp(logs), starts + [decision.chosen for decision in decisions]
        ratios = chances[chosen] / [decision.chance for decision in decisions]
        pulls = advantages * ratios * np.where(advantages > 0, ratios < 1 + CLIP, ratios > 1 - CLIP)
        output_gradient = -chances * pulls.repeat(sizes)
        output_gradient[chosen] += pulls
        output_gradient -= entropy_bonus * chances * (logs - np.add.reduceat(chances * logs, starts).repeat(sizes))
        self.actor.ascend(rows, hidden, output_gradient, rate)

    def network(self) -> Network:
        first, bias, output = (np.rint(each * SCALE).astype(int) for each in self.actor.weights)
        situation, move = first[: self.situation_size].T, first[self.situation_size :].T
        return Network(situation.tolist(), move.tolist(), bias.tolist(), output.tolist())

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(self.network()._asdict(), separators=(",", ":")).replace("],", "],\n") + "\n")


def stacked(decisions: list[Decision]) -> tuple[Array, Array, Array]:
    """Returns all the rows, with the index at which each decision's rows start and how many it has."""
    sizes = np.array([len(decision.rows) for decision in decisions])
    return np.concatenate([decision.rows for decision in decisions]), sizes.cumsum() - sizes, sizes


def estimate_advantages(episodes: Sequence[Episode], values: list[float], gae_lambda: float) -> Array:
    """Returns each decision's generalised advantage estimate (GAE), with no discount."""
    advantages = []
    for episode in reversed(episodes):
        later, advantage = episode.reward, 0.0
        for _ in episode.decisions:
            value = values.pop()
            later, advantage = value, later - value + gae_lambda * advantage
            advantages.append(advantage)
    return np.array(advantages[::-1])
