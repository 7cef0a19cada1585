"""Plays Liverpool matches and counts the cards after every entry: `python -m benchmarks.liverpool_soak`."""

from argparse import ArgumentParser
from collections import Counter
from itertools import chain

from cardhall.games.arena.playing import match_seed, mover, play_to_end
from cardhall.games.arena.strength import Strength
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seats", default="medium,greedy,greedy,greedy")
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", default="e7a1", help="deals and seats as the arena's does")
    arguments = parser.parse_args()
    game, levels, seed = load_game("liverpool"), arguments.seats.split(","), bytes.fromhex(arguments.seed.zfill(64))
    deck, endings, largest, first = sorted(game.rules.deck), Counter[str](), 0, Strength()
    for played in range(arguments.matches):
        movers = [mover(game.bots[levels[(seat - played) % len(levels)]]) for seat in range(len(levels))]
        start = Position.before_deal(game, match_seed(seed, played + 1), len(levels)).deal_next()
        for position in play_to_end(start, movers):
            deal = position.deal
            if sorted(chain(deal.stock, deal.pile, *deal.hands, *(meld.cards for meld in deal.melds))) != deck:
                print(f"Match {played + 1}, entry {position.seq}: the cards are not the deck's")
                return 1
            largest = max(largest, *map(len, deal.hands))
        endings.update(result.ending for result in position.results)
        own, places = played % len(levels), game.rules.places(position.totals)
        first.add(position.totals[own] / game.rules.deals, won=places[own] == places.count(1) == 1)
    print(f"{arguments.matches:,} matches ended with every card accounted for. The largest hand had {largest} cards.")
    print("Endings:", ", ".join(f"{ending} {count:,}" for ending, count in endings.most_common()))
    (low, high), score = first.win_interval, first.score
    wins = f"{first.win_share:.1%} ({low:.1%} to {high:.1%})"
    print(f"{levels[0]}: {score.mean:.2f} +/- {score.margin:.2f} points a round, won outright {wins}")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
