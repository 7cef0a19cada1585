"""The CPU time that Hard takes over a move: `python -m benchmarks.thinking GAME`."""

import time
from argparse import ArgumentParser
from statistics import fmean, quantiles
from typing import Any

from benchmarks.variants import add_variant_arguments, chosen_variant
from cardhall.games.arena.playing import Entrant, house_bot, play_match
from cardhall.games.core.dealing import Seat
from cardhall.games.match.position import Position

MEAN_MS, P99_MS = 5, 100


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    add_variant_arguments(parser)
    parser.add_argument("--matches", type=int, default=40)
    arguments = parser.parse_args()
    game, times = chosen_variant(arguments), []

    def timed(position: Position, seat: Seat) -> Any:
        started = time.process_time()
        move = game.bots["hard"](position.sight(seat))
        times.append(1000 * (time.process_time() - started))
        return move

    entrants = [Entrant("hard", lambda sitters: timed), *[house_bot(game, "medium")] * (game.rules.seats - 1)]
    for number in range(1, arguments.matches + 1):
        play_match(game, entrants, bytes(32), number)
    mean, p99 = fmean(times), quantiles(times, n=100)[-1]
    print(f"{len(times):,} moves: mean {mean:.2f} ms, p99 {p99:.2f} ms (targets: at most {MEAN_MS} and {P99_MS})")
    return mean > MEAN_MS or p99 > P99_MS


if __name__ == "__main__":
    raise SystemExit(main())
