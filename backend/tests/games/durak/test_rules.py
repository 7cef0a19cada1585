"""The corners that the vectors miss."""

from dataclasses import replace

import pytest

from cardhall.games.core.rules import Announcement, IllegalMove
from cardhall.games.durak.cards import DECK
from cardhall.games.durak.moves import ATTACKS, PASS, TAKE, TRANSFERS, defence
from cardhall.games.registry import load_game
from tests.games.durak.deals import after, deal_of
from tests.positions import seed_of

durak = load_game("durak")


def test_a_trump_beats_an_ace_of_another_suit():
    deal = after(deal_of("AH 7C", "6S 9D"), ATTACKS["AH"])
    assert durak.rules.legal_moves(deal, 1) == [defence("6S", "AH"), TAKE]


def test_seat_0_attacks_when_nobody_has_a_trump():
    spades_last = (*DECK[:12], DECK[-1], *DECK[12:-1])
    deal = durak.rules.deal(replace(durak.rules.dealing(seed_of(0), 2, (0, 0)), deck=spades_last))
    assert (deal.trump, deal.stock[-1], deal.attacker) == ("AS", "AS", 0)


def test_with_six_seats_the_trump_stays_with_the_last_seat_dealt():
    dealing = durak.rules.dealing(seed_of(0), 3, (0,) * 6)
    assert durak.rules.announce_deal(durak.rules.deal(dealing)) == [Announcement("trump_drawn", 1, dealing.deck[-1:])]


def test_a_bout_ends_without_asking_once_the_defender_has_no_room():
    before = after(deal_of("6C 6D 6H", "7C 8C", "9D"), ATTACKS["6C"], TAKE)
    deal = after(before, ATTACKS["6D"])
    assert (deal.hands[1], deal.attacker) == (("6C", "7C", "8C", "6D"), 2)
    assert durak.rules.announce(before, deal) == [Announcement("bout_taken", 1, ("6C", "6D"))]


def test_the_defender_draws_last_and_leaves_if_nothing_is_left():
    before = after(deal_of("6C", "7C", "9D", stock="8H 6S"), ATTACKS["6C"])
    deal = after(before, defence("7C", "6C"))
    assert (deal.hands[0], deal.out, deal.scores, deal.attacker) == (("8H", "6S"), (1,), (0, 2, 0), 2)
    assert durak.rules.announce(before, deal)[1] == Announcement("trump_drawn", 0, ("6S",))


def test_the_last_two_going_out_together_is_a_draw():
    deal = after(deal_of("6C", "7C"), ATTACKS["6C"], defence("7C", "6C"))
    assert (durak.rules.outcome(deal), durak.rules.view(deal, 0).fool) == (((0, 0), "draw"), None)


@pytest.mark.parametrize(("attacker", "outcome"), [("6C 7D", ((0, 0), "bout_limit")), ("6C", ((1, 0), "fool"))])
def test_the_200th_bout_is_the_last(attacker, outcome):
    deal = after(deal_of(attacker, "8H")._replace(bouts=199), ATTACKS["6C"], TAKE)
    assert durak.rules.outcome(deal) == outcome


def test_a_transfer_sets_the_limit_afresh_and_may_empty_a_hand():
    deal = after(deal_of("6C 7D 8D", "6D", "9C 9D TH", transfer=True), ATTACKS["6C"], TRANSFERS["6D"])
    assert (deal.attacker, deal.defender, deal.limit) == (1, 2, 3)
    assert after(deal, TAKE, PASS).scores == (0, 2, 0)


def test_a_transfer_needs_a_large_enough_hand_to_go_to():
    with pytest.raises(IllegalMove, match="too_few_to_transfer"):
        after(deal_of("6C 7D", "6D 8D", transfer=True), ATTACKS["6C"], TRANSFERS["6D"])


@pytest.mark.parametrize(
    ("seat", "cards", "code"),
    [
        (1, (), "no_cards"),
        (1, ("7C", "8D"), "one_card_at_a_time"),
        (1, ("8D",), "does_not_beat"),
        (0, ("9D",), "rank_not_on_table"),
    ],
)
def test_a_preview_says_why_a_card_is_no_use(seat, cards, code):
    deal = after(deal_of("6C 9D", "7C 8D"), ATTACKS["6C"])
    assert durak.rules.preview(durak.rules.view(deal, seat), seat, cards).reason.code == code


def test_only_neighbours_throw_in_and_a_seat_that_is_out_is_no_neighbour():
    start = deal_of("6C 7D", "8C 9D TD", "", "6D", "6H", throwers="neighbours")._replace(out=(2,))
    deal = after(start, ATTACKS["6C"], TAKE, PASS)
    assert (deal.turn, durak.rules.view(deal, None).throwers) == (3, (0, 3))
    assert after(deal, PASS).bouts == 1
    rules = durak.variant({"throwers": "neighbours"}).rules
    assert rules.preview(rules.view(deal, 4), 4, ("6H",)).reason.code == "not_a_neighbour"


def test_a_transfer_moves_the_throwing_in_to_the_new_defenders_neighbours():
    deal = deal_of("6C 7D", "6D 8D", "9C 9D TH", "JC", transfer=True, throwers="neighbours")
    assert (deal.throwers, after(deal, ATTACKS["6C"], TRANSFERS["6D"]).throwers) == ([0, 2], [1, 3])


def test_bouts_hold_five_cards_until_one_is_beaten_off():
    deal = deal_of("6C 7C 8C 9C TC JC QC KC", "6D 7D 8D 9D TD AC", first_bout=5)
    taken = after(deal, ATTACKS["6C"], TAKE, PASS)
    beaten = after(taken, ATTACKS["7C"], defence("AC", "7C"), PASS)
    assert (deal.limit, taken.limit, beaten.limit) == (5, 5, 6)
