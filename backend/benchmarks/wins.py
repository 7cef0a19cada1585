"""How often one bot wins against copies of another: `python -m benchmarks.wins GAME hard:plain easy:medium`.

The matches are the arena's, but a shared first place is split, so that equal players each win 1/`--seats` of them.
"""

from argparse import ArgumentParser
from collections import Counter

from benchmarks.variants import add_variant_arguments, chosen_variant
from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.core.averages import Average


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    add_variant_arguments(parser)
    parser.add_argument("pairings", nargs="+", metavar="PLAYER:OPPONENT")
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seed", default="5eed")
    arguments = parser.parse_args()
    game = chosen_variant(arguments)
    seed = bytes.fromhex(arguments.seed.zfill(64))
    for pairing in arguments.pairings:
        player, opponent = (house_bot(game, name) for name in pairing.split(":"))
        share, last, endings = Average(), Average(), Counter[str]()
        for number in range(1, arguments.matches + 1):
            match = play_match(game, [player, *[opponent] * (game.rules.seats - 1)], seed, number)
            places = game.rules.places(match.end.totals)
            share.add((places[match.seats[0]] == 1) / places.count(1))
            for result in match.end.results:
                places = game.rules.places(result.scores)
                last.add(places[match.seats[0]] == game.rules.seats)
                endings[result.ending] += 1
        ended = ", ".join(f"{name} {count / endings.total():.1%}" for name, count in endings.most_common())
        print(f"{pairing}: won {share.mean:.1%} +/- {share.margin:.1%} of {share.count:,} matches", end=", ")
        print(f"alone in last place in {last.mean:.1%} +/- {last.margin:.1%} of deals ({ended})", flush=True)


if __name__ == "__main__":
    main()
