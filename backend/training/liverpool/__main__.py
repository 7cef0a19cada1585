"""Trains Hard Liverpool: `python -m training.liverpool house`, from `backend/`. Needs a C compiler.

The network learns what each move is worth from rounds against Greedy, Medium and itself. It takes millions of
them, so they are played by a simulator in C, some fifty times as fast as the engine.
"""

import json
import time
from argparse import ArgumentParser
from ctypes import CDLL, c_float, c_int
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from training.liverpool.agreement import check_agreement
from training.liverpool.simulator import build

WEIGHTS = Path(__file__).parents[2] / "cardhall/games/liverpool/bots/hard"
STAGES, RATE, SELF_PLAY = 100, 0.002, 0.04
TEMPERATURE, EPSILON, TD_LAMBDA = 0.4, 0.01, 0.7


def save(learner: CDLL, path: Path) -> None:
    """Writes the weights as integers in thousandths, with one row on each line."""
    features, wide, narrow = (c_int * 3).in_dll(learner, "sizes")
    shapes = {"first": (features + 1, wide), "second": (wide + 1, narrow), "last": (narrow + 1, 1)}
    weights = iter((c_float * sum(rows * width for rows, width in shapes.values())).in_dll(learner, "network"))
    layers = []
    for name, (rows, width) in shapes.items():
        layer = ([round(1000 * weight) for weight in islice(weights, width)] for _ in range(rows))
        layers.append(f'"{name}": [\n' + ",\n".join(json.dumps(row, separators=(",", ":")) for row in layer) + "\n]")
    path.write_text("{\n" + ",\n".join(layers) + "\n}\n")


def train(learner: CDLL, contracts: str, seed: int, rounds: int, path: Path) -> None:
    learner.begin(seed)
    for name, setting in {"temperature": TEMPERATURE, "epsilon": EPSILON, "td_lambda": TD_LAMBDA}.items():
        c_float.in_dll(learner, name).value = setting
    for stage in range(STAGES):
        rate = c_float(RATE * (1 - stage / STAGES))
        trailed = learner.train(contracts == "classic", rounds // STAGES, rate, c_float(SELF_PLAY))
        print(f"{stage + 1}%: {-trailed:+.1f} points a round ahead, {time.process_time():.0f} s", flush=True)
    save(learner, path)


if __name__ == "__main__":
    parser = ArgumentParser(description="Train Hard Liverpool.")
    parser.add_argument("contracts", choices=("house", "classic"), help="each has a network of its own")
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--rounds", type=int, default=1_200_000)
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    path = arguments.out or WEIGHTS / f"{arguments.contracts}.json"
    with TemporaryDirectory() as folder:
        simulator = build(Path(folder))
        check_agreement(simulator)
        train(simulator, arguments.contracts, arguments.seed, arguments.rounds, path)
