"""Plays matches among all levels, and counts the cards after every entry: `python -m benchmarks.soak GAME`."""

from argparse import ArgumentParser
from collections import Counter
from importlib import import_module
from random import Random

from cardhall.games.arena.playing import match_seed, mover, play_to_end
from cardhall.games.match.position import Position
from cardhall.games.registry import games
from tests.positions import some_options

LEVELS = ("easy", "medium", "hard")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games())
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--deals", type=int, help="in each match, if not the game's default")
    arguments = parser.parse_args()
    edition, random = games()[arguments.game], Random(0)
    audit = import_module(f"tests.games.{edition.name}.audit").audit
    endings, largest = Counter[str](), 0
    for number in range(1, arguments.matches + 1):
        seats = random.choice(edition.rules.seat_counts)
        game = edition.variant(some_options(edition, random) | {"deals": arguments.deals or edition.rules.deals}, seats)
        movers, deck = [mover(game.bots[level]) for level in random.choices(LEVELS, k=seats)], sorted(game.rules.deck)
        start = Position.before_deal(game, match_seed(bytes(32), number), seats).begin_deal()[-1]
        for position in play_to_end(start, movers):
            if sorted(audit(position.deal)) != deck:
                print(f"Match {number}, entry {position.seq}: the cards are not the deck's")
                return 1
            largest = max(largest, *map(len, position.deal.hands))
        endings.update(result.ending for result in position.results)
    print(f"{arguments.matches:,} matches ended with every card accounted for. The largest hand had {largest} cards.")
    print("Endings:", ", ".join(f"{name} {n:,} ({n / endings.total():.2%})" for name, n in endings.most_common()))
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
