import pytest

from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.core.rules import IllegalMove
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from cardhall.games.sevens.bots.simple import holdback_worth, medium_worth
from cardhall.games.sevens.coach.playouts import play_out, preference
from cardhall.games.sevens.moves import PLAYS
from tests.positions import opening, seed_of

game = load_game("sevens").variant({"opening": "7S", "aces": "low"})


def test_the_chosen_seven_opens_and_the_refusal_names_it():
    table = opening(game, seed_of("opening"), 5)
    seat = table.to_act[0]
    assert table.legal_moves(seat) == (PLAYS["7S"],)
    with pytest.raises(IllegalMove) as refused:
        table.play(seat, PLAYS[table.deal.hands[seat][0]])
    assert game.rules.explain(refused.value.reason) == "The deal opens with 7S."


def test_a_low_ace_follows_the_two_and_not_the_king():
    view = game.rules.view(opening(game, seed_of("opening")).deal, 0)
    low, high = (view.model_copy(update={"table": tuple(rank + "S" for rank in row)}) for row in ("765432", "789TJQK"))
    assert [bool(game.rules.preview(each, 0, ("AS",)).options) for each in (low, high)] == [True, False]


@pytest.mark.parametrize("seats", [3, 5, 6])
def test_a_quick_playout_scores_as_the_rules_do(seats):
    names, styles = ["holdback", "medium"] * 3, [holdback_worth, medium_worth] * 3
    match = play_match(game, [house_bot(game, name) for name in names[:seats]], seed_of("playouts"), 1)
    position, scores = Position.before_deal(game, match.end.seed, seats), []
    for entry in match.log:
        position = position.after(entry)
        deal, rows = position.deal, position.deal.rows
        if deal.table == ("7S",) and not any(deal.knocks):
            hands = ([rows.bit[card] for card in hand] for hand in deal.hands)
            preferences = [preference(style, hand, rows) for style, hand in zip(styles, hands, strict=False)]
            scores.append(tuple(play_out(preferences, rows.bit["7S"], deal.turn, deal.knocks, rows)))
    assert scores == [result.scores for result in match.end.results]
