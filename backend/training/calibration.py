"""Sets the scale of a game's accuracy: `python -m training.calibration GAME`.

It measures how Medium plays at each size of table. Run it after training, since the costs are the network's.
"""

import json
from argparse import ArgumentParser
from bisect import bisect
from importlib.resources import files
from pathlib import Path
from statistics import fmean

from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.coach.accuracy import MEDIUM_ACCURACY, Standard
from cardhall.games.core.dealing import keyed_hash
from cardhall.games.core.rules import USUAL_SEATS
from cardhall.games.game import Game
from cardhall.games.match.coaching import price_deals
from cardhall.games.match.position import Position
from training.configs import CONFIGS

SEED = keyed_hash(bytes(32), "calibration")


def measure(game: Game, samples: int) -> Standard:
    """Each seat of each match is a sample."""
    seats, costs, openings = game.rules.seats, list[list[float]](), list[float]()
    for number in range(1, samples // seats + 2):
        match = play_match(game, [house_bot(game, "medium")] * seats, SEED, number)
        for seat in range(seats):
            deals = list(price_deals(Position.before_deal(game, match.end.seed, seats), match.log, seat))
            openings += [deal.notes[0].ratings[0].expected for deal in deals if deal.notes]
            costs.append([note.cost or 0 for deal in deals for note in deal.notes])
    usual = Standard(round(fmean(openings), 3), round(fmean(cost for each in costs for cost in each), 4), 0)

    def shortfall(hundredths: int) -> float:
        standard = usual._replace(steepness=hundredths / 100)
        return MEDIUM_ACCURACY - fmean(standard.accuracy(each) for each in costs if each)

    return usual._replace(steepness=bisect(range(10_000), 0.0, key=shortfall) / 100)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=CONFIGS)
    parser.add_argument("--samples", type=int, default=200, help="at four seats, with a quarter as many at the others")
    arguments = parser.parse_args()
    config, standards = CONFIGS[arguments.network], {}
    for seats in config.game.rules.seat_counts:
        samples = arguments.samples // (1 if seats == USUAL_SEATS else 4)
        standards[seats] = measure(config.game.variant(seats=seats), samples)._asdict()
    path = Path(str(files(f"cardhall.games.{config.game.name}") / config.standards))
    path.write_text(json.dumps(standards).replace("}, ", "},\n ") + "\n")


if __name__ == "__main__":
    main()
