"""Checks many more hints and notes than the tests do against the rules: `python -m benchmarks.sentences GAME`."""

from argparse import ArgumentParser

from benchmarks.variants import add_variant_arguments, chosen_variant
from tests.games.sentences import checked_sentences, quick_reviews, sweep


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    add_variant_arguments(parser)
    parser.add_argument("--matches", type=int, default=100)
    arguments = parser.parse_args()
    game = chosen_variant(arguments)
    with quick_reviews():
        said, untrue = sweep(game, bytes(32), arguments.matches)
    print(*untrue, f"{len(untrue)} untrue of {said.total()}", sep="\n")
    print(", ".join(f"{code} {said[code]}" for code in checked_sentences(game)))
    return bool(untrue)


if __name__ == "__main__":
    raise SystemExit(main())
