"""The CPU time of Liverpool's contract solver and previews: `python -m benchmarks.liverpool_solver`."""

import time
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean, quantiles

from cardhall.games.cards import JOKER, Cards, in_pack_order
from cardhall.games.liverpool import Liverpool
from cardhall.games.liverpool.contracts import DECK, contracts_of
from cardhall.games.liverpool.melds import naturals
from cardhall.games.liverpool.solver import best_lay_down

HANDS_A_ROUND = 200
GAME = Liverpool()
CONTRACTS = contracts_of(GAME.options)
VIEWS = {round: GAME.view(GAME.deal(GAME.dealing(bytes(32), round, (0,) * 4)), 0) for round in CONTRACTS}


def hands(fewest: int, most: int) -> Iterator[tuple[Cards, int]]:
    """Each has all four jokers, which leave the most to try."""
    random = Random(0)
    for round in [*CONTRACTS] * HANDS_A_ROUND:
        cards = random.sample(naturals(DECK), random.randint(fewest, most) - 4)
        yield in_pack_order(cards + [JOKER] * 4), round


def solve(hand: Cards, round: int) -> object:
    return best_lay_down.__wrapped__(hand, CONTRACTS[round])


def preview(hand: Cards, round: int) -> object:
    return GAME.preview(VIEWS[round], 0, hand)


def within(target_ms: int, work: Callable[[Cards, int], object], fewest: int, most: int) -> bool:
    times = []
    for hand, round in hands(fewest, most):
        started = time.process_time()
        work(hand, round)
        times.append(1000 * (time.process_time() - started))
    p99 = quantiles(times, n=100)[-1]
    figures = f"mean {fmean(times):.2f} ms, p99 {p99:.2f} ms, most {max(times):.2f} ms"
    print(f"{work.__name__}, {fewest} to {most} cards: {figures} (target: p99 at most {target_ms})")
    return p99 <= target_ms


def main() -> int:
    return not all([within(10, solve, 11, 30), within(100, solve, 86, 86), within(100, preview, 4, len(DECK))])


if __name__ == "__main__":
    raise SystemExit(main())
