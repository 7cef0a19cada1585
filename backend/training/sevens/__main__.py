"""Trains Hard Sevens: `OMP_NUM_THREADS=1 python -m training.sevens`, from `backend/`.

At a close choice the deal forks: one copy goes on with the network's favourite card and one with a rival, and the
network learns the difference between their scores. Both copies hold the same cards, which reduces the variance.
"""

import json
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cardhall.games.sevens.rows import USUAL_ROWS
from training.sevens.learner import Adam, ForwardPass, Observations, Weights, fresh_weights, observe
from training.sevens.tables import UNFINISHED, Array, Tables, deal, joined, pick

WEIGHTS = Path(__file__).parents[2] / "cardhall/games/sevens/bots/weights.json"
DEALS_AT_ONCE, BATCH = 2048, 512
HOLDBACK_SHARE = 0.35
RATE, RATE_HALVES_AT, DECAY = 0.003, 300, 0.02
CLOSE = 0.8
"""A rival this many chips behind the favourite is tried about a third as often as an equal."""


class Forks(NamedTuple):
    seen: Observations
    cards: Array
    """The favourite and the rival."""
    numbers: Array
    """The deal in which each was played."""


def worths(weights: Weights, seen: Observations, hand: Array) -> Array:
    """Returns, by side and position, the value of the side's next card if the learner holds it."""
    playable = seen.fronts & hand != 0
    playable[1::2] &= seen.fronts[1::2] != seen.fronts[::2]
    sides, rows = np.nonzero(playable)
    worth = np.full(playable.shape, -np.inf, np.float32)
    worth[sides, rows] = ForwardPass(weights, seen, rows, seen.fronts[sides, rows]).worth
    return worth


def play(weights: Weights, tables: Tables, random: np.random.Generator) -> tuple[Array, Forks]:
    """Plays the deals, and returns the scores of the deals followed by those of the forks, and the forks."""
    deals = count = len(tables.number)
    scores, forks = np.zeros(deals * 14, np.float32), []
    while len(tables.number):
        cards = tables.memory.hand & USUAL_ROWS.fitting(tables.memory.laid)
        rows = np.flatnonzero(cards & (cards - 1))
        seen = observe(pick(tables.memory, rows))
        worth, columns = worths(weights, seen, cards[rows]), np.arange(len(rows))
        best = worth.argmax(0)
        cards[rows] = seen.fronts[best, columns]

        gap = worth - worth[best, columns]
        gap[best, columns] = -np.inf
        rival = (gap / CLOSE + random.gumbel(size=gap.shape)).argmax(0)
        tried = random.random(len(rows)) < np.exp(gap[rival, columns] / CLOSE) + 0.03
        forked = np.flatnonzero(tried & (tables.number[rows] < deals))
        copies = pick(tables, rows[forked])._replace(number=count + np.arange(len(forked)))
        pair = np.array([cards[rows[forked]], seen.fronts[rival[forked], forked]])
        forks.append(Forks(pick(seen, forked), pair, np.array([tables.number[rows[forked]], copies.number])))
        count += len(forked)

        tables = joined([tables, copies]).after(0, np.concatenate([cards, pair[1]])).after_opponents()
        scores[tables.number] = tables.score
        tables = pick(tables, np.flatnonzero(tables.score == UNFINISHED))
    return scores, joined(forks)


def learn(adam: Adam, scores: Array, forks: Forks, rate: float, random: np.random.Generator) -> None:
    order = random.permutation(forks.cards.shape[1])
    for rows in np.array_split(order, len(order) // BATCH):
        seen, cards, numbers = pick(forks, rows)
        forward = ForwardPass(adam.weights, seen, np.tile(np.arange(len(rows)), 2), cards.ravel())
        favourite, rival = forward.worth.reshape(2, -1) - scores[numbers]
        error = (favourite - rival) / len(rows)
        adam.step(forward.gradients(np.concatenate([error, -error])), rate, DECAY)


def save(weights: Weights, path: Path) -> None:
    """Writes the weights as integers in thousandths, with one row on each line."""
    layers = (
        f'"{name}": [\n' + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]"
        for name, layer in weights.items()
        for rows in [np.rint(layer * 1000).astype(int).tolist()]
    )
    path.write_text("{\n" + ",\n".join(layers) + "\n}\n")


def train(seed: int, rounds: int, path: Path) -> None:
    random = np.random.default_rng(seed)
    adam = Adam(fresh_weights(random))
    # Each step is noisy, so the saved weights are a moving average over roughly the last fifth of the steps.
    kept, recent = {name: layer.copy() for name, layer in adam.weights.items()}, []
    for done in range(1, rounds + 1):
        tables = deal(random, DEALS_AT_ONCE, HOLDBACK_SHARE)
        scores, forks = play(adam.weights, tables, random)
        learn(adam, scores, forks, RATE / (1 + done / RATE_HALVES_AT), random)
        for name, layer in kept.items():
            layer += (adam.weights[name] - layer) * min(1, 6 / done)
        recent.append([scores[tables.number[tables.style == style]].mean() for style in (0, 1)])
        if done % 100 == 0 or done == rounds:
            medium, holdback = np.mean(recent[-100:], axis=0)
            figures = f"{medium:+.2f} v. Medium, {holdback:+.2f} v. Holdback, {time.process_time():.0f} s"
            print(f"{done * DEALS_AT_ONCE:,} deals: {figures}", flush=True)
            save(kept, path)


if __name__ == "__main__":
    parser = ArgumentParser(description="Train Hard Sevens.")
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--rounds", type=int, default=1500, help=f"each of {DEALS_AT_ONCE} deals")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    train(arguments.seed, arguments.rounds, arguments.out)
