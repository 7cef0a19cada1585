"""What a review costs, and what it finds in each level's play: `python -m benchmarks.review GAME`."""

import time
from argparse import ArgumentParser
from itertools import pairwise

from benchmarks.variants import add_variant_arguments, chosen_variant
from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.core.averages import Average
from cardhall.games.match.coaching import review_deals
from cardhall.games.match.position import Position

MOST_SECONDS = 10


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    add_variant_arguments(parser)
    parser.add_argument("--matches", type=int, default=12, help="for each level, against Mediums")
    arguments = parser.parse_args()
    game, seconds, losses = chosen_variant(arguments), [], []
    for level in ("easy", "medium", "hard"):
        entrants = [house_bot(game, name) for name in (level, *["medium"] * (game.rules.seats - 1))]
        lost, mistakes, played = Average(), Average(), Average()
        for number in range(1, arguments.matches + 1):
            match = play_match(game, entrants, bytes(32), number)
            started = time.process_time()
            deals = list(
                review_deals(Position.before_deal(game, match.end.seed, game.rules.seats), match.log, match.seats[0])
            )
            seconds.append(time.process_time() - started)
            lost.add(sum(note.cost or 0 for deal in deals for note in deal.notes))
            mistakes.add(sum(note.mistake for deal in deals for note in deal.notes))
            played.add(sum(deal.played or 0 for deal in deals))
        losses.append(lost)
        found = {"lost": lost, "mistakes": mistakes, "played": played}
        print(f"{level}, a match:", ", ".join(f"{name} {a.mean:.1f} +/- {a.margin:.1f}" for name, a in found.items()))
    mean, most = sum(seconds) / len(seconds), max(seconds)
    print(f"CPU a match: mean {mean:.1f} s, most {most:.1f} s (target: at most {MOST_SECONDS})")
    apart = all(worse.mean - worse.margin > better.mean + better.margin for worse, better in pairwise(losses))
    print(f"Each level loses clearly more than the next: {'yes' if apart else 'no'}")
    return most > MOST_SECONDS or not apart


if __name__ == "__main__":
    raise SystemExit(main())
