"""The shipped weights still make a strong player. `python -m benchmarks.wins` measures how strong."""

from statistics import fmean

import pytest

from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.registry import load_game
from tests.positions import seed_of


def lead_over_mediums(game, level, matches):
    """In points a deal."""
    entrants = [house_bot(game, name) for name in (level, *["medium"] * (game.rules.seats - 1))]
    played = (play_match(game, entrants, seed_of("strength"), number + 1) for number in range(matches))
    return fmean(game.rules.lead(match.end.totals, match.seats[0]) for match in played) / game.rules.deals


# Each floor is about half of Hard's true lead, and two standard errors below it.
@pytest.mark.parametrize(
    ("name", "options", "seats", "matches", "floor"),
    [
        ("sevens", {}, 4, 40, 1.7),
        ("liverpool", {"deals": 4}, 4, 12, 5),
        ("liverpool", CLASSIC.changes | {"deals": 4}, 4, 10, 3),
        ("durak", {}, 4, 35, 0.25),
        ("durak", {}, 2, 12, 0.3),
        ("president", {}, 4, 10, 0.6),
        ("cheat", {}, 4, 4, 5),
        ("macao", {}, 4, 120, 0.25),
    ],
    ids=str,
)
@pytest.mark.slow
def test_hard_leads_mediums(name, options, seats, matches, floor):
    assert lead_over_mediums(load_game(name).variant(options, seats), "hard", matches) > floor


@pytest.mark.parametrize(
    ("name", "matches"), {"sevens": 15, "durak": 60, "president": 10, "cheat": 4, "macao": 40}.items()
)
def test_easy_trails_mediums(name, matches):
    assert lead_over_mediums(load_game(name), "easy", matches) < 0
