"""Trains one of Hard's networks, and rewrites its weights: `python -m training GAME`. Needs a C compiler."""

import json
import time
from argparse import ArgumentParser
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from cardhall.games.bots.network import Weights
from training.configs import CONFIGS
from training.simulator import Simulator

STAGES, STAGES_A_REPORT = 100, 10


def train(simulator: Simulator, deals: int, seed: int) -> None:
    """The rate of learning falls to zero, so that the last weights hold little noise."""
    simulator.library.begin(seed)
    for stage in range(1, STAGES + 1):
        simulator.train(deals // STAGES, simulator.config.rate * (1 - (stage - 1) / STAGES))
        if stage % STAGES_A_REPORT == 0:
            lead = simulator.measure(max(1, deals // 500), 4, "medium")
            print(f"{stage}%: {lead:+.3f} a deal against Mediums, {time.process_time():.0f} s", flush=True)


def save(weights: Weights, path: Path) -> None:
    """Writes one row on each line."""
    path.write_text(json.dumps(weights, separators=(",", ":")).replace("],", "],\n") + "\n")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=CONFIGS)
    parser.add_argument("--deals", type=int, help="how many to learn from, if not as many as made today's weights")
    parser.add_argument("--seed", type=int, default=7)
    arguments = parser.parse_args()
    config = CONFIGS[arguments.network]
    with TemporaryDirectory() as folder:
        simulator = Simulator(config, Path(folder))
        train(simulator, arguments.deals or config.deals, arguments.seed)
        save(simulator.weights(), Path(str(files(f"cardhall.games.{config.game.name}") / config.weights)))


if __name__ == "__main__":
    main()
