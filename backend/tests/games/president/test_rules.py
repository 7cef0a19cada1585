"""The corners that the vectors miss."""

from dataclasses import replace

import pytest

from cardhall.games.core.cards import PACK, in_pack_order
from cardhall.games.core.dealing import Result
from cardhall.games.core.rules import Announcement, IllegalMove
from cardhall.games.president.deal import Deal
from cardhall.games.president.moves import PASS, PresidentGive, PresidentPlay
from cardhall.games.president.options import PresidentOptions
from cardhall.games.registry import load_game
from tests.positions import seed_of

president = load_game("president")


def deal_of(*hands, **options):
    return Deal(tuple(in_pack_order(hand.split()) for hand in hands), 0, PresidentOptions(**options))


def after(deal, *moves):
    for move in moves:
        deal = president.rules.apply(deal, deal.turn, PASS if move == "pass" else PresidentPlay(cards=move.split()))
    return deal


def second_deal(*scores):
    """From an unshuffled pack."""
    result = Result(deal=1, scores=scores, ending="one_left", hands=())
    return president.rules.deal(replace(president.rules.dealing(seed_of(0), 2, scores), deck=PACK, results=(result,)))


def test_twos_win_at_once_and_an_empty_hand_hands_on_the_lead():
    before = after(deal_of("3C 4C", "2C", "5C 6C"), "3C")
    deal = after(before, "2C")
    assert (deal.turn, deal.top) == (2, ())
    assert president.rules.announce(before, deal) == [Announcement("trick_won", 1, ("2C",))]


def test_everyone_is_asked_about_the_last_cards_of_a_seat_that_went_out():
    deal = after(deal_of("KC", "3C 4C", "5C AC"), "KC", "pass")
    assert (deal.turn, after(deal, "pass").turn) == (2, 1)


@pytest.mark.parametrize(("pass_is_final", "asked"), [(False, 1), (True, 2)])
def test_a_seat_that_passed_is_asked_again_unless_a_pass_is_final(pass_is_final, asked):
    deal = after(deal_of("3C 4C 9C", "3D KD", "5C AC", pass_is_final=pass_is_final), "3C", "pass", "5C", "9C")
    assert (deal.turn, deal.passed) == (asked, (1,))


def test_the_deal_ends_in_the_middle_of_a_trick():
    assert president.rules.outcome(after(deal_of("3C", "4C", "5C"), "3C", "4C")) == ((2, 1, 0), "one_left")


def test_three_seats_exchange_one_card():
    view = president.rules.view(second_deal(0, 2, 1), 2)
    assert view.titles == ("scum", "president", "citizen")
    assert (view.owed.giver, view.owed.receiver, view.owed.count, view.gave, view.received) == (1, 0, 1, (), ())


def test_the_tribute_may_be_given_straight_back_and_then_the_president_leads():
    deal = second_deal(3, 2, 1, 0)
    assert [tribute.cards for tribute in deal.tributes] == [("2S", "AS"), ("2H",)]
    for seat, cards in enumerate([("AS", "2S"), ("2H",)]):
        assert president.rules.to_act(deal) == (seat,)
        deal = president.rules.apply(deal, seat, PresidentGive(cards=cards))
    view = president.rules.view(deal, 3)
    assert (view.phase, view.turn, view.gave, view.received) == ("play", 0, ("2S", "AS"), ("2S", "AS"))


def test_a_preview_gives_back_only_for_a_seat_that_owes():
    deal = second_deal(3, 2, 1, 0)
    previews = [president.rules.preview(president.rules.view(deal, seat), seat, ("5C",)) for seat in range(3)]
    assert (previews[0].reason.code, previews[0].reason.params) == ("must_give", {"count": 2})
    assert [preview.options[0][0].type for preview in previews[1:]] == ["give", "play"]


def test_an_equal_rank_may_be_played_and_a_lower_one_may_not():
    deal = after(deal_of("8C 9C", "7D 8D", "5C AC", equal="plays"), "8C")
    assert after(deal, "8D").turn == 2
    with pytest.raises(IllegalMove, match="too_low"):
        after(deal, "7D")


def test_a_skip_is_announced_and_is_not_a_pass():
    before = after(deal_of("8C KC", "7D 8D", "5C AC", "9H 3H", equal="skips", pass_is_final=True), "8C")
    deal = after(before, "8D")
    assert (deal.turn, deal.passed, president.rules.view(deal, None).skipped) == (3, (), 2)
    assert president.rules.announce(before, deal) == [Announcement("skipped", 2)]
    assert after(deal, "9H", "pass", "pass").turn == 2


def test_skipping_the_only_other_seat_wins_the_trick():
    before = after(deal_of("8C 9C", "7D 8D", "", equal="skips")._replace(out=(2,)), "8C")
    deal = after(before, "8D")
    assert (deal.turn, deal.top) == (1, ())
    assert president.rules.announce(before, deal) == [Announcement("skipped", 0), Announcement("trick_won", 1, ("8D",))]


def test_the_play_that_ends_the_deal_skips_nobody():
    before = after(deal_of("8C", "8D", "5C", equal="skips"), "8C")
    deal = after(before, "8D")
    assert (president.rules.announce(before, deal), deal.skipped) == ([], None)
