"""Whether prices and accuracy tell how well a player plays: `python -m benchmarks.accuracy GAME`.

Each player meets Mediums on the same deals, from a seed that took no part in training or calibration.
"""

import time
from argparse import ArgumentParser
from dataclasses import dataclass, field
from statistics import correlation, fmean

from benchmarks.players import AnyBot, players
from benchmarks.variants import add_variant_arguments, chosen_variant
from cardhall.games.arena.playing import Entrant, house_bot, mover, play_match
from cardhall.games.core.averages import Average
from cardhall.games.game import Game
from cardhall.games.match.coaching import accuracy_of, price_deals
from cardhall.games.match.position import Position

SEED = bytes.fromhex("acc0").rjust(32, b"\0")
LEAST_CORRELATION, LEAST_TOLD_APART, MOST_ERROR, MOST_SECONDS = 0.9, 0.85, 0.3, 0.5


@dataclass
class Play:
    """Each list has an item for each match. Results and costs are in points a deal."""

    results: list[float] = field(default_factory=list)
    costs: list[float] = field(default_factory=list)
    accuracies: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)


def play(game: Game, bot: AnyBot, matches: int, priced: int) -> Play:
    rules, found = game.rules, Play()
    entrants = [Entrant("player", lambda sitters: mover(bot)), *[house_bot(game, "medium")] * (rules.seats - 1)]
    for number in range(1, matches + 1):
        end, log, _, (seat, *_) = play_match(game, entrants, SEED, number)
        # Sevens is priced in a seat's own chips, and the other games in its lead over the others' average.
        result = end.totals[seat] - rules.opening_total if game.name == "sevens" else rules.lead(end.totals, seat)
        found.results.append(result / rules.deals)
        if number <= priced:
            started = time.process_time()
            deals = price_deals(Position.before_deal(game, end.seed, rules.seats), log, seat)
            notes = [note for deal in deals for note in deal.notes]
            found.accuracies.append(accuracy_of(game, notes) or 0)
            found.seconds.append(time.process_time() - started)
            found.costs.append(sum(note.cost or 0 for note in notes) / rules.deals)
    return found


def ranks(values: list[float]) -> list[int]:
    return [sorted(values).index(value) for value in values]


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    add_variant_arguments(parser)
    parser.add_argument("--matches", type=int, default=600, help="for each player's strength")
    parser.add_argument("--priced", type=int, default=200, help="how many of them are priced")
    arguments = parser.parse_args()
    game = chosen_variant(arguments)
    hard = play(game, game.bots["hard"], arguments.matches, 0)
    found = {name: play(game, bot, arguments.matches, arguments.priced) for name, bot in players(game).items()}
    losses = {name: Average() for name in found}
    for name, each in found.items():
        for best, own in zip(hard.results, each.results, strict=True):
            losses[name].add(best - own)
        priced, lost = (
            f"priced at {fmean(each.costs):.2f}",
            f"lost {losses[name].mean:.2f} +/- {losses[name].margin:.2f}",
        )
        print(f"{name}: accuracy {fmean(each.accuracies):.1f}, {priced}, {lost} a deal")

    accuracies = [fmean(each.accuracies) for each in found.values()]
    agreement = correlation(ranks(accuracies), ranks([fmean(each.results) for each in found.values()]))
    pairs = zip(found["half-hard"].accuracies, found["medium"].accuracies, strict=True)
    told_apart = fmean(better > worse for better, worse in pairs)
    ratio = sum(fmean(each.costs) for each in found.values()) / sum(loss.mean for loss in losses.values())
    seconds = [each for player in found.values() for each in player.seconds]
    print(f"{game.name}: rank correlation {agreement:.2f}, half-Hard above Medium {told_apart:.1%}")
    print(f"Prices over losses {ratio:.2f}, CPU a seat: mean {fmean(seconds):.2f} s, most {max(seconds):.2f} s")
    is_sound = agreement >= LEAST_CORRELATION and told_apart >= LEAST_TOLD_APART and abs(ratio - 1) <= MOST_ERROR
    return not is_sound or fmean(seconds) > MOST_SECONDS


if __name__ == "__main__":
    raise SystemExit(main())
