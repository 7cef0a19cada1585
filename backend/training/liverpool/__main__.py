"""Trains Hard Liverpool: `python -m training.liverpool`, from `backend/`. Needs a C compiler.

The network learns what each move is worth from rounds against Greedy, Medium and itself. It takes millions of
them, so they are played by a simulator in C, some fifty times as fast as the engine.
"""

import json
import subprocess
import time
from argparse import ArgumentParser
from ctypes import CDLL, c_float, c_int
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from training.liverpool.agreement import check_agreement

HERE = Path(__file__).parent
WEIGHTS = HERE.parents[1] / "cardhall/games/liverpool/hard/weights.json"
# Nothing here lets the compiler reorder or fuse arithmetic, so that a seed gives the same weights each time.
COMPILE = "cc -O3 -march=native -ffp-contract=off -fno-math-errno -fno-trapping-math -shared -fPIC"
STAGES, RATE, SELF_PLAY = 100, 0.002, 0.04
HEAT, WHIM, TRACE = 0.4, 0.01, 0.7


def build(folder: Path) -> CDLL:
    subprocess.run([*COMPILE.split(), HERE / "learner.c", "-o", folder / "learner.so", "-lm"], check=True)
    learner = CDLL(str(folder / "learner.so"))
    learner.train.restype = c_float
    return learner


def save(learner: CDLL, path: Path) -> None:
    """In thousandths, a row a line."""
    facts, wide, narrow = (c_int * 3).in_dll(learner, "sizes")
    shapes = {"first": (facts + 1, wide), "second": (wide + 1, narrow), "last": (narrow + 1, 1)}
    weights = iter((c_float * sum(rows * width for rows, width in shapes.values())).in_dll(learner, "network"))
    layers = []
    for name, (rows, width) in shapes.items():
        layer = ([round(1000 * weight) for weight in islice(weights, width)] for _ in range(rows))
        layers.append(f'"{name}": [\n' + ",\n".join(json.dumps(row, separators=(",", ":")) for row in layer) + "\n]")
    path.write_text("{\n" + ",\n".join(layers) + "\n}\n")


def train(learner: CDLL, seed: int, rounds: int, path: Path) -> None:
    learner.begin(seed)
    for name, setting in {"heat": HEAT, "whim": WHIM, "trace": TRACE}.items():
        c_float.in_dll(learner, name).value = setting
    for stage in range(STAGES):
        trailed = learner.train(rounds // STAGES, c_float(RATE * (1 - stage / STAGES)), c_float(SELF_PLAY))
        print(f"{stage + 1}%: {-trailed:+.1f} points a round ahead, {time.process_time():.0f} s", flush=True)
    save(learner, path)


if __name__ == "__main__":
    parser = ArgumentParser(description="Train Hard Liverpool.")
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--rounds", type=int, default=500_000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        simulator = build(Path(folder))
        check_agreement(simulator)
        train(simulator, arguments.seed, arguments.rounds, arguments.out)
