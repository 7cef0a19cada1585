"""The corners that the vectors miss."""

import pytest

from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.rules import Announcement, IllegalMove
from cardhall.games.macao.deal import SUIT, Deal
from cardhall.games.macao.moves import CALL, DRAW, KEEP, WAIT, MacaoPlay
from cardhall.games.macao.options import MacaoOptions
from cardhall.games.macao.view import NO_DEALING
from cardhall.games.registry import load_game

macao = load_game("macao")
NO_STACKING, PLAY_DRAWN = {"stacking": False}, {"play_drawn": True}


def deal_of(*hands, pile="9C", stock="5H 6H 8H 9H TH JH QH KH", options=None, **fields):
    held, pile = tuple(in_pack_order(hand.split()) for hand in hands), tuple(pile.split())
    options, waits = MacaoOptions(**options or {}), (0,) * len(hands)
    return Deal(NO_DEALING, options, held, tuple(stock.split()), pile, SUIT[pile[-1]], 0, waits, **fields)


def after(deal, *moves):
    for move in moves:
        deal = macao.rules.apply(deal, deal.turn, MacaoPlay(cards=move.split()) if isinstance(move, str) else move)
    return deal


def test_a_joker_is_no_jack():
    with pytest.raises(IllegalMove, match="mixed_ranks"):
        after(deal_of("JC JK 5D", "6D"), "JC JK")


def test_two_jokers_make_ten_and_then_anything_fits():
    deal = after(deal_of("JK JK 5D 6S", "6D"), "JK JK")
    assert (deal.penalty, deal.suit) == (10, None)
    assert MacaoPlay(cards=["6S"]) in macao.rules.legal_moves(after(deal, DRAW), 0)


def test_a_seat_that_is_missing_turns_cannot_answer_a_penalty():
    deal = after(deal_of("AC AD 2D 5S 6S", "2H 4H"), "AC AD", WAIT, "2D")
    assert (deal.waits, macao.rules.legal_moves(deal, 1)) == ((0, 1), [WAIT])
    deal = after(deal, WAIT)
    assert (len(deal.hands[1]), deal.waits, deal.penalty) == (4, (0, 0), 0)


def test_forgetting_to_call_draws_five_and_the_power_still_counts():
    before = deal_of("2C 5D", "6D", pile="5S 6S 8S 9C", stock="5H")
    deal = after(before, "2C")
    assert (len(deal.hands[0]), deal.penalty, deal.pile) == (6, 2, ("2C",))
    assert macao.rules.announce(before, deal) == [Announcement("call_forgotten", 0), Announcement("reshuffle")]


def test_a_call_binds_nobody_and_lapses_with_the_turn():
    deal = after(deal_of("5C 5H", "6D 6S"), CALL, DRAW, DRAW)
    assert (deal.called, deal.turns) == (False, 2)


def test_what_cannot_be_drawn_is_forgiven():
    deal = after(deal_of("5D", "6D", pile="5C 3C", stock="", penalty=3), DRAW)
    assert (deal.hands[0], deal.penalty, deal.reshuffles) == (("5C", "5D"), 0, 1)
    assert after(deal, DRAW)[2:5] == deal[2:5]


@pytest.mark.parametrize(("move", "outcome"), [(DRAW, ((2, 1), "turn_limit")), ("2C", ((0, 1), "went_out"))])
def test_the_300th_turn_is_the_last_and_a_last_card_has_no_power(move, outcome):
    assert macao.rules.outcome(after(deal_of("2C", "6D", turns=299), move)) == outcome


def test_a_preview_keeps_the_order_given():
    view = macao.rules.view(deal_of("5C 5D 7H", "6D"), 0)
    assert macao.rules.preview(view, 0, ("5C", "5D")).options == [[MacaoPlay(cards=["5C", "5D"])]]
    assert macao.rules.preview(view, 0, ("5D", "5C")).reason.code == "must_match"
    assert [play.suit for (play,) in macao.rules.preview(view, 0, ("7H",)).options] == list("CDHS")


def test_without_stacking_cards_played_together_add_up_and_only_a_four_answers():
    deal = after(deal_of("2C 2D 5S 6S", "3H JK 4H 9S", options=NO_STACKING), "2C 2D")
    assert (deal.penalty, macao.rules.legal_moves(deal, 1)) == (4, [MacaoPlay(cards=["4H"]), DRAW])


def test_without_stacking_an_ace_leaves_only_waiting():
    deal = after(deal_of("AC 5S 6S", "AH 9S", options=NO_STACKING), "AC")
    assert macao.rules.legal_moves(deal, 1) == [WAIT]


def test_a_drawn_card_is_played_alone_or_kept_in_the_same_turn():
    deal = after(deal_of("5D 8C", "6D", stock="5C 6H", options=PLAY_DRAWN), DRAW)
    assert macao.rules.legal_moves(deal, 0) == [MacaoPlay(cards=["5C"]), KEEP]
    assert [(each.turn, each.turns) for each in (deal, after(deal, "5C"), after(deal, KEEP))] == [
        (0, 0),
        (1, 1),
        (1, 1),
    ]
    with pytest.raises(IllegalMove, match="only_drawn_card"):
        after(deal, "5C 5D")


def test_playing_a_drawn_card_down_to_one_needs_the_call():
    deal = after(deal_of("5D", "6D", stock="6C 5H 6H 8H 9H TH", options=PLAY_DRAWN), DRAW)
    assert [len(after(deal, *moves).hands[0]) for moves in ([CALL, "6C"], ["6C"])] == [1, 6]


def test_a_draw_does_not_announce_the_last_seats_forgotten_call_again():
    before = after(deal_of("5C 5D", "6D", options=PLAY_DRAWN), "5C")
    assert macao.rules.announce(before, after(before, DRAW)) == []


@pytest.mark.parametrize("fields", [{"penalty": 2}, {"stock": ""}, {"penalty": 3, "stock": "5C"}], ids=str)
def test_drawing_a_penalty_or_nothing_ends_the_turn(fields):
    assert after(deal_of("5D", "6D", options=PLAY_DRAWN, **fields), DRAW).turn == 1
