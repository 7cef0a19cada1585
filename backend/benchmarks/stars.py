"""Whether a Daily's stars reward good play, and not knowing the cards: `python -m benchmarks.stars [GAME …]`.

Every player meets the same Dailies, from a seed that took no part in training, calibration or choosing the rule.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import fmean
from typing import Any

from benchmarks.players import AnyBot, half_hard, slipping
from cardhall.daily.stars import stars_for
from cardhall.games.arena.par import accuracy_in, benchmark, best_possible
from cardhall.games.arena.playing import match_seed, mover, play_to_end
from cardhall.games.game import Game
from cardhall.games.match.position import Position
from cardhall.games.registry import games, load_game

Line = list[Position]

SEED = bytes.fromhex("57a5").rjust(32, b"\0")
RUNS = 12
LEAST_ABOVE_MEDIUM = {"Hard": 0.9, "half-Hard": 0.75}
# The first is an allowance for a person. The second is the web client's usual pause.
SECONDS_A_CHOICE, SECONDS_AN_ENTRY, SECONDS_A_SUMMARY = 3, 0.62, 5


def played_by(game: Game, bot: AnyBot) -> Callable[[bytes], Line]:
    return lambda seed: benchmark(game, seed, game.bots.medium_version, bot)


def run_of_deal(start: Position, run: int) -> Iterator[Position]:
    """Yields each position until the next deal can be played, as a Medium with slips of its own plays this one."""
    game, bot = start.game, slipping(start.game)

    def with_other_luck(sight: Any) -> Any:
        sight.luck = bytes([run]) + sight.luck
        return bot(sight)

    movers = [mover(with_other_luck), *[mover(game.bots["medium"])] * (game.rules.seats - 1)]
    for position in play_to_end(start, movers):
        yield position
        if position.number > start.number and position.to_act:
            return


def rehearsed(game: Game, seed: bytes) -> Line:
    """Plays each deal a dozen times and keeps the best. A deal is rehearsed from where the one before left off."""
    line, best = (
        Position.before_deal(game, seed, game.rules.seats).begin_deal(),
        max if game.rules.highest_wins else min,
    )
    while line[-1].to_act:
        runs = [list(run_of_deal(line[-1], run)) for run in range(RUNS)]
        scores = [run[-1].results[-1].scores[0] for run in runs]
        line += runs[scores.index(best(scores))]
    return line


def minutes_of(line: Line) -> float:
    """Returns how long a person would take. The other seats' answers in a window take no time of their own."""
    seconds: float = SECONDS_A_SUMMARY * line[0].rules.deals
    for before, after in pairwise(line):
        is_move, is_own = after.entry.kind == "move", after.entry.seat == 0
        if is_move and is_own and len(before.legal_moves(0)) > 1:
            seconds += SECONDS_A_CHOICE
        elif not (is_move and before.in_window):
            seconds += SECONDS_AN_ENTRY
    return seconds / 60


def measure(game: Game, name: str, play: Callable[[bytes], Line | None], seeds: list[bytes]) -> list[int]:
    """Returns the stars of each day, or none if the game has no such player."""
    days = [(line[-1].totals[0], accuracy_in(line)) for line in map(play, seeds) if line]
    stars = [stars_for(game.name, *day) for day in days]
    if days:
        worth, accuracy = fmean(stars_for(game.name, day[0]) for day in days), fmean(day[1] or 0 for day in days)
        print(f"  {name}: {fmean(stars):.1f} stars, from a score worth {worth:.1f} and accuracy {accuracy:.1f}")
    return stars


def meets_targets(game: Game, seeds: list[bytes], rehearsals: int) -> bool:
    minutes = fmean(minutes_of(played_by(game, game.bots["medium"])(seed)) for seed in seeds[:rehearsals])
    print(f"{game.title}: {minutes:.1f} minutes a Daily, and it says {game.daily_minutes}")
    bots = {"Medium": game.bots["medium"], "half-Hard": half_hard(game), "Hard": game.bots["hard"]}
    stars = {name: measure(game, name, played_by(game, bot), seeds) for name, bot in bots.items()}
    met = []
    for name, least in LEAST_ABOVE_MEDIUM.items():
        above = fmean(own > mediums for own, mediums in zip(stars[name], stars["Medium"], strict=True))
        print(f"  {name} is above Medium on {above:.0%} of {len(seeds)} days (target: {least:.0%})")
        met.append(above >= least)

    hards = fmean(stars["Hard"][:rehearsals])
    print(f"  On the first {rehearsals} days, where Hard averages {hards:.1f} stars, which neither may pass:")
    for earned in (
        measure(game, "rehearsed", lambda seed: rehearsed(game, seed), seeds[:rehearsals]),
        measure(
            game, "best possible", lambda seed: best_possible(game, seed, game.bots.medium_version), seeds[:rehearsals]
        ),
    ):
        met.append(not earned or fmean(earned) <= hards)
    return all(met)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(games()))
    parser.add_argument("--days", type=int, default=100)
    parser.add_argument("--rehearsed", type=int, default=20, help="on how many of them the cards are known")
    parser.add_argument("--seed", type=bytes.fromhex, default=SEED)
    arguments = parser.parse_args()
    seeds = [match_seed(arguments.seed, number) for number in range(arguments.days)]
    met = [meets_targets(load_game(name), seeds, arguments.rehearsed) for name in arguments.games]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
