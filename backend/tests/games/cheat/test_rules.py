"""The corners that the vectors miss."""

import pytest

from cardhall.games.cheat.deal import Deal
from cardhall.games.cheat.moves import CALL, PASS, CheatClaim
from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.rules import Announcement, IllegalMove
from cardhall.games.registry import load_game
from tests.positions import opening, seed_of

cheat = load_game("cheat")


def deal_of(*hands, **fields):
    return Deal(tuple(in_pack_order(hand.split()) for hand in hands), 0, False, (0,) * len(hands))._replace(**fields)


def turn(deal, rank, cards, callers=()):
    """The deal after a claim and its answers, with what they set off."""
    deal = cheat.rules.apply(deal, deal.turn, CheatClaim(rank=rank, cards=cards.split()))
    for seat in deal.asked:
        before, deal = deal, cheat.rules.apply(deal, seat, CALL if seat in callers else PASS)
    return deal, cheat.rules.announce(before, deal)


def test_the_ace_lies_between_the_king_and_the_two():
    deal, _ = turn(deal_of("AC 5C", "3C", "4C"), "A", "AC")
    assert deal.ranks == ("2", "K", "A")


def test_the_first_caller_clockwise_challenges_and_alone_sees_the_pile_in_pack_order():
    deal, _ = turn(deal_of("9S 5C", "9C 3D", "4C"), "9", "9S")
    _, announced = turn(deal, "9", "9C", callers=(0, 2))
    assert announced == [Announcement("challenge", 2, ("9C",)), Announcement("pile_taken", 2, ("9C", "9S"), (2,))]


def test_a_true_last_claim_is_free_to_call():
    deal, announced = turn(deal_of("9C", "3C", "4C"), "9", "9C", callers=[1])
    assert cheat.rules.outcome(deal) == ((0, 1, 1), "went_out")
    assert [each.kind for each in announced] == ["challenge", "claim_stood"]


@pytest.mark.parametrize(("callers", "outcome"), [((), ((0, 1, 1), "went_out")), ((2,), None)])
def test_a_false_last_claim_wins_only_if_nobody_calls(callers, outcome):
    assert cheat.rules.outcome(turn(deal_of("8C", "3C", "4C"), "9", "8C", callers)[0]) == outcome


def test_the_150th_turn_is_settled_before_the_deal_ends():
    deal, _ = turn(deal_of("8C 9C", "3C", "4C", turns=149), "9", "9C", callers=[1])
    assert cheat.rules.outcome(deal) == ((1, 2, 1), "turn_limit")


def test_only_the_bluffer_learns_that_a_bluff_got_through():
    deal, _ = turn(deal_of("8C 9C", "3C", "4C"), "9", "8C")
    assert [cheat.rules.view(deal, seat).bluffs for seat in (0, 1, None)] == [1, 0, None]


@pytest.mark.parametrize(
    ("cards", "code"), [("", "no_cards"), ("2C 3C 4C 5C 6C", "too_many_cards"), ("2C 2C", "card_not_held")]
)
def test_a_claim_is_of_one_to_four_cards_that_are_held(cards, code):
    with pytest.raises(IllegalMove, match=code):
        turn(deal_of("2C 3C 4C 5C 6C", "7C", "8C"), "2", cards)


def test_the_clock_does_not_call_even_a_sure_lie():
    start = opening(cheat, seed_of(0))
    claim = CheatClaim(rank=start.deal.hands[1][0][0], cards=start.deal.hands[0][:4])
    sight = start.play(0, claim)[-1].sight(1)
    assert (cheat.bots["medium"](sight), cheat.bots.on_timeout(sight)) == (CALL, PASS)
