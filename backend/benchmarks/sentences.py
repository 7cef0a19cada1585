"""Checks many more hints and notes than the tests do against the rules: `python -m benchmarks.sentences GAME`."""

from argparse import ArgumentParser

from cardhall.games.registry import games
from tests.games.sentences import checked_sentences, quick_reviews, sweep


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games())
    parser.add_argument("--matches", type=int, default=100)
    arguments = parser.parse_args()
    game = games()[arguments.game]
    with quick_reviews():
        said, untrue = sweep(game, bytes(32), arguments.matches)
    print(*untrue, f"{len(untrue)} untrue of {said.total()}", sep="\n")
    print(", ".join(f"{code} {said[code]}" for code in checked_sentences(game)))
    return bool(untrue)


if __name__ == "__main__":
    raise SystemExit(main())
