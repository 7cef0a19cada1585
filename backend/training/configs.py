"""How each of Hard's networks is trained."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardhall.games.game import Game
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.registry import load_game


class Config(NamedTuple):
    game: Game
    variation: Mapping[str, Any]
    """The options that the simulator's `varied` deals have."""
    seats: Mapping[int, float]
    """The relative frequency of each seat count."""
    opponents: Mapping[str, float]
    """The relative frequency of each style, in the order in which the simulator numbers them."""
    deals: int
    unit: float
    """The points that an output of 1 stands for in training, which is about the spread of a deal's result."""
    close: float
    """A rival that is this many points behind the best move is tried about half as often as an equal."""
    td_lambda: float = 0.6
    horizon: int = 3
    """How many choices a fork plays before the network's own value stands for the rest."""
    forks: float = 0.6
    """The chance of a fork at a choice between equals."""
    level_weight: float = 0.2
    """The weight of an error in the level of a choice's values, where one in their gap has 1."""
    varied: float = 0.15
    sloppy: float = 0.25
    """The share of deals that another player begins."""
    rate: float = 0.0015
    decay: float = 0.005
    batch: int = 1024
    wide: int = 128
    narrow: int = 32
    pools_parts: bool = False
    defines: tuple[str, ...] = ()
    weights: str = "bots/weights.json"
    standards: str = "standards.json"


CONFIGS = {
    "sevens": Config(
        load_game("sevens"),
        {"aces": "low", "opening": "7C"},
        seats={3: 1, 4: 14, 5: 1, 6: 1},
        opponents={"learner": 0, "random": 0.3, "medium": 7, "holdback": 2.7},
        deals=12_000_000,
        unit=8,
        close=0.8,
        td_lambda=0.65,
        horizon=4,
        forks=0.8,
        varied=0.08,
        rate=0.001,
        pools_parts=True,
    ),
    "liverpool": Config(
        load_game("liverpool"),
        {},
        seats={2: 1, 3: 1, 4: 16, 5: 1, 6: 1},
        opponents={"learner": 0.4, "random": 0, "greedy": 5, "medium": 4.6},
        deals=4_500_000,
        unit=30,
        close=2,
        td_lambda=0.6,
        horizon=1,
        forks=0.35,
        defines=("CLASSIC=0",),
        weights="bots/hard/house.json",
        standards="house-standards.json",
    ),
    "durak": Config(
        load_game("durak"),
        {"transfer": True},
        seats={2: 7, 3: 1, 4: 8, 5: 0.7, 6: 0.7},
        opponents={"learner": 3, "random": 0, "plain": 4, "medium": 2.5, "easy": 0.5},
        deals=4_500_000,
        unit=1,
        close=0.1,
    ),
    "president": Config(
        load_game("president"),
        {"pass_is_final": True},
        seats={3: 1, 4: 7, 5: 1, 6: 1},
        opponents={"learner": 1.5, "random": 0, "plain": 4, "medium": 4, "easy": 0.5},
        deals=2_800_000,
        unit=1,
        close=0.1,
    ),
    # A bluffer that meets only one kind of opponent learns that kind's habits, and nothing else.
    "cheat": Config(
        load_game("cheat"),
        {"ranks": "ascending"},
        seats={3: 1, 4: 7, 5: 1, 6: 1},
        opponents={"learner": 2, "random": 0, "plain": 6, "medium": 5, "easy": 1}
        | {"caller": 0.3, "believer": 0.5, "dumper": 0.5, "padder": 1},
        deals=700_000,
        unit=8,
        close=0.7,
        td_lambda=0.6,
        horizon=4,
        forks=0.4,
    ),
    "macao": Config(
        load_game("macao"),
        {"several": False},
        seats={2: 1, 3: 1, 4: 7, 5: 1, 6: 1},
        opponents={"learner": 1, "random": 0.3, "plain": 4.5, "medium": 4.2},
        deals=4_000_000,
        unit=3,
        close=0.3,
        td_lambda=0.4,
        horizon=2,
        forks=1,
    ),
}
CONFIGS["liverpool-classic"] = CONFIGS["liverpool"]._replace(
    game=load_game("liverpool").variant(CLASSIC.changes),
    deals=3_000_000,
    defines=("CLASSIC=1",),
    weights="bots/hard/classic.json",
    standards="classic-standards.json",
)
