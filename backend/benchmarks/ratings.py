"""How soon a rating is right, beside the openskill library on places: `python -m benchmarks.ratings GAME`.

Each player meets Mediums on the same deals, from a seed that took no part in measuring the anchors. A player's true
strength is their mean lead in all those matches, and a career is a random draw from them.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, linear_regression, pvariance
from typing import NamedTuple

from openskill.models import PlackettLuce

from benchmarks.players import AnyBot, half_hard, mixed, slipping
from cardhall.games.arena.playing import play_match
from cardhall.games.arena.rating import MEDIUM_RATING, Scale, Skill, scale_of
from cardhall.games.game import Game
from cardhall.games.registry import PACKAGES, load_game
from training.anchors import entrant, worth_of

SEED = bytes.fromhex("0e10").rjust(32, b"\0")
CAREERS, MATCHES = 400, 20
LEAST_COVERED, MOST_SHARE = 0.9, 0.5
# Someone who always comes last is beyond what places can measure, so counting them would be unfair to the library.
WEAKEST = MEDIUM_RATING - 300


class Result(NamedTuple):
    lead: float
    lead_less_luck: float
    places: list[int]
    """The player's is first."""


Career = Sequence[Result]


def results_of(game: Game, scale: Scale, bot: AnyBot, matches: int) -> list[Result]:
    entrants, found = [entrant(bot), *[entrant(game.bots.at_level("medium", scale.medium_version))] * 3], []
    for number in range(1, matches + 1):
        match = play_match(game, entrants, SEED, number)
        places, own = game.rules.places(match.end.totals), match.seats[0]
        worths = worth_of(game.name, match.end.seed, scale.play_outs)
        lead, less_luck = (each.leads(match.end, worths)[own] for each in (scale._replace(luck=0), scale))
        found.append(Result(lead, less_luck, [places[seat] for seat in match.seats]))
    return found


def by_margins(scale: Scale, career: Career) -> Skill:
    skill = Skill()
    for result in career:
        skill = scale.update(skill, Skill(MEDIUM_RATING, 0), result.lead_less_luck)
    return skill


def by_places(career: Career) -> float:
    """The library is told that the Mediums' strength is known."""
    model = PlackettLuce()
    own = model.rating()
    for result in career:
        teams = [[own], *([model.rating(sigma=0.01)] for _ in result.places[1:])]
        own = model.rate(teams, ranks=list(map(float, result.places)))[0][0]
    return float(own.mu)


def error(rate: Callable[[Career], float], careers: dict[float, list[Career]], matches: int) -> float:
    """Returns the spread of a method's estimates, over how far they move for a point of true strength.

    So neither its units nor a slow start counts against it.
    """
    estimates = [[rate(career[:matches]) for career in each] for each in careers.values()]
    return sqrt(fmean(map(pvariance, estimates))) / linear_regression(list(careers), list(map(fmean, estimates))).slope


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PACKAGES)
    parser.add_argument("--matches", type=int, default=100, help="for each player")
    arguments = parser.parse_args()
    game, random = load_game(arguments.game), Random(0)
    scale = scale_of(game)
    assert scale
    easy, medium, hard = (game.bots[level] for level in ("easy", "medium", "hard"))
    careers = dict[float, list[Career]]()
    for bot in (easy, mixed(medium, easy, 0.3), slipping(game), medium, half_hard(game), hard):
        results = results_of(game, scale, bot, arguments.matches)
        truth = MEDIUM_RATING + fmean(result.lead for result in results)
        careers[truth] = [random.choices(results, k=MATCHES) for _ in range(CAREERS)]

    covered = {
        matches: fmean(
            abs((skill := by_margins(scale, career[:matches])).mean - truth) < skill.margin
            for truth, each in careers.items()
            for career in each
        )
        for matches in (3, 10, MATCHES)
    }
    careers = {truth: each for truth, each in careers.items() if truth > WEAKEST}
    theirs = error(by_places, careers, MATCHES)
    ours = error(lambda career: by_margins(scale, career).mean, careers, MATCHES)
    share = (ours / theirs) ** 2  # An error falls as the square root of the number of matches.
    print(f"{game.name}: strengths {', '.join(f'{truth:.0f}' for truth in sorted(careers))}")
    print(f"Error after {MATCHES} matches: {ours:.1f}, and openskill's {theirs:.1f}")
    print(f"The same error in {share:.0%} of the matches (target: {MOST_SHARE:.0%})")
    print("The margin covers the truth", ", ".join(f"{each:.1%} after {n}" for n, each in covered.items()))
    return share > MOST_SHARE or min(covered.values()) < LEAST_COVERED


if __name__ == "__main__":
    raise SystemExit(main())
