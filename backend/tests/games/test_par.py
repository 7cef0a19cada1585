import pytest

from cardhall.games.arena.par import benchmark, best_possible
from cardhall.games.arena.playing import house_bot, match_seed, play_match
from cardhall.games.match.picture import Sitter
from cardhall.games.match.record import record_of
from cardhall.games.match.verification import verify
from cardhall.games.registry import load_game
from tests.positions import seed_of, vectors

sevens = load_game("sevens")


@pytest.mark.parametrize("vector", vectors("best-possible"))
def test_the_best_line_is_a_true_match_with_the_best_possible_scores(vector):
    seed = bytes.fromhex(vector["seed"])
    line = best_possible(sevens, seed, medium=1)
    assert [result.scores[0] for result in line[-1].results] == vector["scores"]
    seats = [Sitter(name="", bot=None)] * 4
    verify(record_of(line[-1], [position.entry for position in line], seats).model_dump(mode="json"))
    assert benchmark(sevens, seed, 1, sevens.bots["hard"])[-1].totals[0] <= line[-1].totals[0]


def test_par_is_what_hard_scores_in_seat_0():
    entrants = [house_bot(sevens, name) for name in ("hard", "medium", "medium", "medium")]
    played = play_match(sevens, entrants, seed_of("par"), 1)
    assert benchmark(sevens, match_seed(seed_of("par"), 1), 1, sevens.bots["hard"])[-1].totals == played.end.totals


def test_a_game_need_not_know_its_best_line():
    assert best_possible(load_game("macao"), seed_of("unsolved"), medium=1) is None
