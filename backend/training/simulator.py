"""Compiles a game's simulator with the learner, and reads the network out of it."""

import platform
import subprocess
from collections.abc import Sequence
from ctypes import CDLL, Structure, c_float, c_int
from itertools import islice
from pathlib import Path

from cardhall.games.bots.network import ONE, Weights
from cardhall.games.core.rules import MOST_SEATS
from training.configs import Config

COMPILE = ["cc", "-march=native", "-shared", "-fPIC", "-Wfatal-errors"]
FAST_SUMS = ["-fassociative-math", "-fno-signed-zeros", "-fno-trapping-math", "-fno-math-errno"]
WIDE_VECTORS = ["-mprefer-vector-width=512"] if platform.machine() == "x86_64" else []
STYLES, MOST_LANES, MOST_INPUTS = 12, 16, 640
RATES = ("varied", "sloppy", "unit", "td_lambda", "forks", "close", "level_weight", "decay")


class Settings(Structure):
    _fields_ = [
        *(("seats", c_float * (MOST_SEATS + 1)), ("styles", c_float * STYLES)),
        *((name, c_float) for name in RATES),
        *(("horizon", c_int), ("batch", c_int)),
    ]


class Simulator:
    def __init__(self, config: Config, folder: Path, effort: str = "-O3") -> None:
        here, library = Path(__file__).parent, folder / f"{config.game.name}.so"
        sizes = [f"-DWIDE={config.wide}", f"-DNARROW={config.narrow}", *(f"-D{name}" for name in config.defines)]
        source = ["-iquote", str(here / config.game.name), str(here / "learner.c")]
        subprocess.run([*COMPILE, *FAST_SUMS, *WIDE_VECTORS, effort, *sizes, *source, "-o", library, "-lm"], check=True)
        self.config, self.library = config, CDLL(str(library))
        self.library.measure.restype = self.library.traced_result.restype = c_float
        self.configure(config)

    def configure(self, config: Config) -> None:
        settings = Settings.in_dll(self.library, "settings")
        settings.seats[:] = [config.seats.get(count, 0) for count in range(MOST_SEATS + 1)]
        settings.styles[:] = [*config.opponents.values(), *[0] * (STYLES - len(config.opponents))]
        for name in (*RATES, "horizon", "batch"):
            setattr(settings, name, getattr(config, name))

    def train(self, deals: int, rate: float) -> None:
        self.configure(self.config)
        self.library.train(deals, c_float(rate))

    def measure(self, deals: int, seats: int, opponent: str, player: str = "learner") -> float:
        """Returns the player's mean result against copies of one opponent, with the usual options."""
        styles = list(self.config.opponents)
        opponents = {style: float(style == opponent) for style in styles}
        self.configure(self.config._replace(seats={seats: 1}, opponents=opponents, varied=0))
        return float(self.library.measure(deals, styles.index(player)))

    def weights(self) -> Weights:
        """Reads the C structure `Network`, and scales its output to points."""
        wide, narrow, inputs = self.config.wide, self.config.narrow, c_int.in_dll(self.library, "input_count").value
        blocks = 2 if self.config.pools_parts else 1
        size = (1 + blocks * narrow + inputs) * wide + 2 * narrow + MOST_LANES
        numbers = iter((c_float * size).in_dll(self.library, "network"))

        def rows(count: int, width: int, scale: float = 1) -> list[Sequence[int]]:
            return [[round(ONE * scale * number) for number in islice(numbers, width)] for _ in range(count)]

        first_bias = rows(1, wide)
        second = [column for _ in range(blocks) for column in zip(*rows(narrow, wide), strict=True)]
        second_bias, last = rows(1, narrow), rows(narrow + MOST_LANES, 1, self.config.unit)[: narrow + 1]
        return {"first": rows(inputs, wide) + first_bias, "second": [*second, *second_bias], "last": last}
