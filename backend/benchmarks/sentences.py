"""Checks many more hints and notes than the tests do against the rules: `python -m benchmarks.sentences GAME`.

It also shares out what a careless player's moves cost, by the kind and the reason that a review would give them.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict

from benchmarks.variants import add_variant_arguments, chosen_variant
from cardhall.games.coach.pricing import PricingCoach
from cardhall.games.game import Game
from cardhall.games.match.coaching import own_sight
from tests.games.sentences import checked_sentences, decisions, sweep

SEED = bytes(32)


def priced_faults(game: Game, numbers: range) -> tuple[dict[str, float], dict[str, float]]:
    """Sums the costs that are large enough to be mistakes, by kind and by reason."""
    kinds, codes = defaultdict[str, float](float), defaultdict[str, float](float)
    for position, seat, move, player in (each for number in numbers for each in decisions(game, SEED, number)):
        coach, sight = position.game.coach, own_sight(position, seat)
        if player != "careless" or not isinstance(coach, PricingCoach):
            continue
        ratings = coach.ratings(sight, move)
        if ratings and (cost := ratings[move].cost or 0) >= coach.least_mistake:
            kind, reason = coach.fault(sight, move, next(iter(ratings)))
            kinds[kind] += cost
            codes[reason.code] += cost
    return kinds, codes


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    add_variant_arguments(parser)
    parser.add_argument("--matches", type=int, default=100)
    arguments = parser.parse_args()
    game, numbers = chosen_variant(arguments), range(1, arguments.matches + 1)
    said, _, untrue = sweep(game, SEED, numbers)
    print(*untrue, f"{len(untrue)} untrue of {said.total()}", sep="\n")
    print(", ".join(f"{code} {said[code]}" for code in checked_sentences(game)))
    for costs in priced_faults(game, numbers):
        print(", ".join(f"{name} {cost / sum(costs.values()):.0%}" for name, cost in Counter(costs).most_common()))
    return bool(untrue)


if __name__ == "__main__":
    raise SystemExit(main())
