"""What judging a new choice costs, and how often it can tell: `python -m benchmarks.tries GAME`."""

import time
from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import median

from benchmarks.variants import add_variant_arguments, chosen_variant
from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.match.coaching import choices_by_deal
from cardhall.games.match.position import Position

MOST_SECONDS = 2


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    add_variant_arguments(parser)
    parser.add_argument("--matches", type=int, default=2, help="of Easy's, against Mediums")
    arguments = parser.parse_args()
    game, random, seconds, grades = chosen_variant(arguments), Random(0), [], Counter[str]()
    entrants = [house_bot(game, name) for name in ("easy", *["medium"] * (game.rules.seats - 1))]
    for number in range(1, arguments.matches + 1):
        match = play_match(game, entrants, bytes(32), number)
        for choices in choices_by_deal(
            Position.before_deal(game, match.end.seed, game.rules.seats), match.log, match.seats[0]
        ):
            for note in game.coach.review(choices).notes if choices else ():
                so_far = [choice for choice in choices if choice.seq <= note.seq]
                others = [move for move in so_far[-1].sight.legal_moves if move not in (note.move, note.better)]
                if note.mistake and others:
                    started = time.process_time()
                    grades[game.coach.rejudge(so_far, note, random.choice(others)).grade] += 1
                    seconds.append(time.process_time() - started)
    if not seconds:
        raise SystemExit("No mistake left a third move to try. Play more matches.")
    print(f"A third move, picked at random, at {len(seconds)} mistakes: {dict(grades.most_common())}")
    print(f"CPU a try: median {median(seconds):.2f} s, most {max(seconds):.2f} s (target: at most {MOST_SECONDS})")
    return max(seconds) > MOST_SECONDS


if __name__ == "__main__":
    raise SystemExit(main())
