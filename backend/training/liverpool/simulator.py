"""Builds the simulator, and mirrors its structures."""

import subprocess
from ctypes import CDLL, Structure, c_float, c_int, c_int8
from pathlib import Path

from cardhall.games.core.cards import JOKER
from cardhall.games.core.rules import MOST_SEATS
from cardhall.games.liverpool.contracts import LARGE_DECK
from cardhall.games.liverpool.melds import HEIGHT, RUN_RANKS, TableMeld
from cardhall.games.liverpool.options import LiverpoolOptions

# These flags do not let the compiler reorder or fuse arithmetic, so a seed gives the same weights each time.
COMPILE = "cc -march=native -ffp-contract=off -fno-math-errno -fno-trapping-math -shared -fPIC"
NONE = -1
CARDS = (*HEIGHT, JOKER)
NUMBERS = {card: number for number, card in enumerate(CARDS)}


class Hand(Structure):
    _fields_ = [("of", c_int8 * len(CARDS)), ("size", c_int)]


class Table(Structure):
    _fields_ = [
        *((name, c_int) for name in ("round", "seats", "turn", "discarder", "discards", "reshuffled", "over")),
        *((name, c_int * MOST_SEATS) for name in ("down", "declined", "buys", "shed")),
        *((name, Hand * MOST_SEATS) for name in ("hands", "taken")),
        ("melds", c_int * 4 * (3 * MOST_SEATS)),
        ("meld_count", c_int),
        *((name, c_int8 * len(LARGE_DECK)) for name in ("stock", "pile")),
        *((name, c_int) for name in ("stock_size", "pile_size")),
    ]


def build(folder: Path, effort: str = "-O3") -> CDLL:
    source, library = Path(__file__).with_name("learner.c"), folder / "learner.so"
    subprocess.run([*COMPILE.split(), effort, source, "-o", library, "-lm"], check=True)
    learner = CDLL(str(library))
    learner.train.restype = c_float
    return learner


def set_rules(learner: CDLL, options: LiverpoolOptions) -> None:
    """Passes the options to the simulator, except `last_discard`, which it does not support."""
    (c_int * 7).in_dll(learner, "rules")[:] = [
        options.contracts == "classic",
        options.aces == "both",
        options.buying == "after_draw",
        not options.add_same_turn,
        options.joker_swap,
        NONE if options.buy_limit is None else options.buy_limit,
        options.joker_points,
    ]


def simulated_meld(meld: TableMeld) -> tuple[int, int, int, int]:
    low = RUN_RANKS.index(meld.stands_for[0][0])
    if meld.kind == "set":
        return NONE, low, low, len(meld.cards) - 2 * meld.cards.count(JOKER)
    jokers = sum(1 << place for place, card in enumerate(meld.cards, low) if card == JOKER)
    return NUMBERS[meld.stands_for[0]] // len(RUN_RANKS), low, low + len(meld.cards) - 1, jokers
