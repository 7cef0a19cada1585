from collections import Counter

import pytest

from cardhall.games.liverpool.bots.hard import choose, values
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DRAW_STOCK, PASS
from cardhall.games.liverpool.options import CLASSIC
from tests.games.liverpool.positions import after, bot_match, cards, discard, moves_of, position


def rated(table):
    """The points by which each move is expected to leave the seat behind."""
    return {move: -value for move, value in values(Memory(table.sight(0))).items()}


def hand_after_turn(table):
    while (move := choose(table.sight(0))).type != "discard":
        table = after(table, move)
    return table.deal.hands[0]


@pytest.mark.parametrize("levels", ["medium easy greedy", "easy easy easy easy"])
def test_its_count_of_the_cards_is_right_all_match(levels):
    for table, entry in list(moves_of(bot_match(levels)))[::3]:
        deal, memory = table.deal, Memory(table.sight(entry.seat))
        hidden = Counter(deal.stock)
        for seat in memory.opponents:
            assert Counter(memory.taken[seat]) <= Counter(deal.hands[seat])
            hidden += Counter(deal.hands[seat]) - Counter(memory.taken[seat])
        assert (Counter(memory.live), tuple(memory.pile)) == (hidden, deal.pile)


def test_its_count_follows_a_reshuffle():
    table = after(position("2C 3C", pile="4S 4S 6S", stock="KD"), discard("2C"))
    assert Memory(table.sight(0)).live["4S"] == 2


@pytest.mark.parametrize(("gone", "dead"), [("8H 8H 8S 8S 8C 8D", "8"), ("9H 9H 9S 9S 9C 9D", "9")])
def test_it_gives_up_the_pair_whose_other_cards_are_gone(gone, dead):
    table = position("5C 5D 5H 8C 8D 9C 9D", pile=gone)
    assert choose(table.sight(0)).card[0] == dead


def test_it_is_slower_to_discard_a_rank_that_the_next_seat_picked_up():
    def reluctance(picked_up):
        table = position(
            "5C 5D 9C 9D QS KS 2C 3D 4H 7S", pile=picked_up, phase="draw", turn=1, others=("8H 6C", None, None)
        )
        table = after(table, DRAW_DISCARD, discard("8H"))
        rating = rated(table._replace(deal=table.deal._replace(turn=0, phase="play", asked=())))
        return rating[discard("KS")] - rating[discard("QS")]

    assert reluctance("KH") > 0 > reluctance("QH")


def test_it_does_not_hand_the_next_seat_the_card_that_puts_it_out():
    table = position("5C 5D 9C 9D KS QS 2C", melds=["KC KD KH"], down=[1], others=("3H", None, None))
    rating = rated(table)
    assert max(rating, key=rating.get) == discard("KS")


def test_it_sheds_points_when_the_round_is_about_to_end():
    hand, melds = "AC AD 5C 5D 5H 2C 3D 4H 6S 7S 8S", [f"{rank}C {rank}D {rank}H {rank}S" for rank in "TJQK"]
    assert choose(position(hand, round=3).sight(0)).card[0] != "A"
    ending = position(hand, round=3, melds=melds, down=[1, 2], others=("2H", "3H", None), discards=30)
    assert choose(ending.sight(0)).card[0] == "A"


@pytest.mark.parametrize(("upcard", "answer"), [("JK", BUY), ("9S", BUY), ("KH", PASS)])
def test_it_buys_when_that_pays(upcard, answer):
    table = position("5C 5D 5H 9C 9D 2C 3D 4H 7S JS", pile=upcard, phase="buy", turn=2)
    assert choose(table.sight(0)) == answer


def test_it_draws_the_card_that_puts_it_out():
    down = {"melds": ["5C 5D 5H"], "down": [0], "phase": "draw"}
    assert choose(position("9C", pile="5S", **down).sight(0)) == DRAW_DISCARD
    assert choose(position("9C", pile="KS", **down).sight(0)) == DRAW_STOCK


def test_it_spends_a_joker_where_more_cards_can_follow():
    table = position("JK TH JH 2C 3D", melds=["KC KD KH", "5H 6H 7H 8H"], down=[0])
    assert hand_after_turn(table) == cards("2C 3D")


def test_it_goes_out_rather_than_shed_more_points():
    table = position("JK AH TS JS", melds=["5S 6S 7S 8S", "3H 4H 5H 6H"], down=[0])
    assert hand_after_turn(table) == cards("AH")


def test_it_lays_down_the_sets_that_the_table_would_not_take():
    table = position("KC KD KS 5C 5D 5H 2C 2D 2H 7S", melds=["KC KD KH"], down=[1])
    assert hand_after_turn(table) == cards("7S")


def test_in_the_last_round_it_lets_the_next_seat_go_out_only_if_that_wins_the_match():
    """The king puts seat 1 out, and leaves 43 points in this hand."""
    hand = "KS 5C 5D 5H 5S 3C 3D 3H 3S 4C 4D 4H 2S"
    table = position(hand, 7, melds=["KC KD KH KH"], down=[1], others=("7H", None, None))
    discards = [choose(table._replace(totals=(0, lead, lead, lead)).sight(0)) for lead in (40, 50)]
    assert discards == [discard("2S"), discard("KS")]


def test_for_three_runs_of_the_whole_hand_it_takes_what_fills_a_gap_and_drops_a_stray():
    hand = "2H 3H 4H 5H 9C TC JC QC 5S 6S 8S KD"
    tables = [position(hand, 7, pile=card, phase="draw", options=CLASSIC.changes) for card in ("7S", "2D")]
    assert [choose(table.sight(0)) for table in tables] == [DRAW_DISCARD, DRAW_STOCK]
    assert choose(after(tables[0], DRAW_DISCARD).sight(0)) == discard("KD")
