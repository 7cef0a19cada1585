"""What each level scores in a Daily, and the stars that it earns: `python -m benchmarks.stars [GAME …]`."""

import sys
from statistics import mean, stdev

from cardhall.cli.setup import set_up
from cardhall.games.arena.par import benchmark
from cardhall.games.arena.playing import match_seed
from cardhall.games.registry import games, load_game

DAILIES = {"easy": 30, "medium": 100, "hard": 30}


def main() -> None:
    set_up()
    from cardhall.daily.stars import stars_for

    for name in sys.argv[1:] or games():
        game = load_game(name)
        for level, count in DAILIES.items():
            seeds = (match_seed(bytes(32), number) for number in range(count))
            scores = [benchmark(game, seed, game.bots.medium_version, level).totals[0] for seed in seeds]
            stars = mean(stars_for(name, score) for score in scores)
            print(f"{name}, {level}: scores {mean(scores):.1f} with deviation {stdev(scores):.1f}, {stars:.0f} stars")


if __name__ == "__main__":
    main()
