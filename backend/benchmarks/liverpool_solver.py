"""The CPU time of Liverpool's contract solver and previews: `python -m benchmarks.liverpool_solver`."""

import time
from collections.abc import Callable
from random import Random
from statistics import fmean, quantiles
from typing import Any

from cardhall.games.core.cards import JOKER, Cards, in_pack_order
from cardhall.games.game import Game
from cardhall.games.liverpool.melds import naturals
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.liverpool.solver import best_layout
from cardhall.games.liverpool.view import LiverpoolView
from cardhall.games.registry import load_game

HANDS_A_ROUND = 40
# Between them, these have every contract with exact melds, with long ones and with the whole hand.
OPTIONS: dict[str, dict[str, Any]] = {
    "House": {},
    "House, high aces and exact melds": {"aces": "both", "add_same_turn": False, "last_discard": False},
    "Classic": CLASSIC.changes,
    "Classic with long melds": {"contracts": "classic", "aces": "both"},
}
# With three packs, this many cards remain if five other hands hold ten each and the stock holds one.
LARGEST_HAND = 111

Work = Callable[[Game, LiverpoolView, Cards], object]


def solve(game: Game, view: LiverpoolView, hand: Cards) -> object:
    return best_layout(hand, view.terms)


def preview(game: Game, view: LiverpoolView, hand: Cards) -> object:
    return game.rules.preview(view, 0, hand)


def within(target_ms: int, work: Work, game: Game, fewest: int, most: int) -> bool:
    """Times the work against its target. Each hand has all the jokers, which makes the search largest."""
    random, jokers, times = Random(0), game.rules.deck.count(JOKER), []
    for number in range(1, game.rules.deals + 1):
        view = game.rules.view(game.rules.deal(game.rules.dealing(bytes(32), number, (0,) * game.rules.seats)), 0)
        for _ in range(HANDS_A_ROUND):
            cards = random.sample(naturals(game.rules.deck), random.randint(fewest, most) - jokers)
            hand, started = in_pack_order(cards + [JOKER] * jokers), time.process_time()
            work(game, view, hand)
            times.append(1000 * (time.process_time() - started))
    p99 = quantiles(times, n=100)[-1]
    figures = f"mean {fmean(times):.2f} ms, p99 {p99:.2f} ms, most {max(times):.2f} ms"
    print(f"  {work.__name__}, {fewest} to {most} cards: {figures} (target: p99 at most {target_ms})")
    return p99 <= target_ms


def main() -> int:
    print("House, two packs")
    usual = load_game("liverpool")
    met = [within(10, solve, usual, 11, 30), within(100, solve, usual, 86, 86), within(100, preview, usual, 4, 108)]
    for name, options in OPTIONS.items():
        print(f"{name}, three packs")
        game = usual.variant(options, 6)
        met += [within(20, solve, game, 30, 30), within(200, solve, game, LARGEST_HAND, LARGEST_HAND)]
        met += [within(100, preview, game, 7, 30)]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
