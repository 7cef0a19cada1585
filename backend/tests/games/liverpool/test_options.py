"""Each option, at the corners that whole matches seldom reach."""

import pytest

from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DRAW_STOCK, PASS, SwapJoker
from cardhall.games.liverpool.options import CLASSIC
from tests.games.liverpool.positions import add, after, cards, discard, lay_down, liverpool, position, refusal
from tests.positions import opening, seed_of

BOTH, SWAP, LATER = {"aces": "both"}, {"joker_swap": True}, {"add_same_turn": False}
MIDDLE = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
THREE_RUNS = ("2H 3H 4H 5H", "4H 5H JK 7H 8H", "JS QS KS AS")


def swap(card, meld=0):
    return SwapJoker(meld=meld, card=card)


def view_of(table, seat=0):
    return table.rules.view(table.deal, seat)


def preview(table, chosen):
    seen = table.rules.preview(view_of(table), 0, cards(chosen))
    return seen.options or (seen.reason.code, seen.reason.params)


def test_five_or_six_play_with_three_packs():
    decks = [liverpool.variant(seats=seats).rules.deck for seats in liverpool.rules.seat_counts]
    assert [(len(deck), deck.count("JK")) for deck in decks] == [(108, 4)] * 3 + [(162, 6)] * 2


def test_the_view_lists_the_contracts_of_the_rounds_that_are_played():
    view = view_of(opening(liverpool.variant(CLASSIC.changes | {"deals": 3}), seed_of("options")))
    assert ["".join(part.kind[0] for part in contract) for contract in view.contracts] == ["ss", "sr", "rr"]


@pytest.mark.parametrize(
    ("run", "stands_for"), [("JH QH KH AH", "JH AH"), ("run:JK JK JK AH", "JH AH"), ("run:AH JK JK JK", "AH 4H")]
)
def test_an_ace_is_low_at_the_start_of_a_run_and_high_at_the_end(run, stands_for):
    table = position("9C 9D 9S JH QH KH AH JK JK JK", round=2, options=BOTH)
    assert after(table, lay_down("9C 9D 9S", run)).deal.melds[1].stands_for[::3] == cards(stands_for)


@pytest.mark.parametrize("run", ["QH KH AH 2H", "QH KH AH JK", "JK AH 2H 3H"])
def test_a_run_never_turns_the_corner(run):
    table = position("9C 9D 9S QH KH AH 2H 3H JK", round=2, options=BOTH)
    assert refusal(table, lay_down("9C 9D 9S", run)) == "run_past_ace"


def test_a_run_may_hold_all_fourteen():
    table = position("AH AH JK 2C", melds=[MIDDLE], down=[0], options=BOTH)
    assert preview(table, "AH") == [[add("AH", 0, "low")], [add("AH", 0, "high")]]
    table = after(table, *preview(table, "AH AH")[0])
    assert table.legal_moves(0) == (discard("2C"), discard("JK"))


def test_of_two_jokers_for_aces_the_low_one_goes():
    table = after(position("AH 2C", melds=[f"JK {MIDDLE} JK"], down=[0], options=BOTH | SWAP), swap("AH"))
    assert (table.deal.melds[0].cards, table.deal.hand) == (cards(f"AH {MIDDLE} JK"), cards("2C JK"))


def test_the_only_card_may_be_swapped_though_it_may_not_be_added():
    table = position("6H", melds=["6C 6D 6S", "4H 5H JK 7H"], down=[0], options=SWAP)
    assert table.legal_moves(0) == (swap("6H", 1), discard("6H"))
    assert preview(table, "6H") == [[swap("6H", 1)]]


@pytest.mark.parametrize(
    ("options", "down", "move", "code"),
    [
        ({}, [0], swap("6H", 1), "no_swapping"),
        (SWAP, [1], swap("6H", 1), "not_down"),
        (SWAP, [0], swap("6H", 0), "joker_stays_in_set"),
        (SWAP, [0], swap("5H", 1), "no_joker_for_card"),
        (SWAP, [0], swap("6H", 2), "no_such_meld"),
        (SWAP, [0], swap("8H", 1), "card_not_held"),
    ],
)
def test_a_refused_swap_says_why(options, down, move, code):
    table = position("6H 5H", melds=["6C 6D JK", "4H 5H JK 7H JK"], down=down, options=options)
    assert refusal(table, move) == code


def test_without_adding_in_the_same_turn_melds_are_exact_and_the_rest_waits():
    table = position("5C 5D 5H 5S 9C 9D 9H 2C", options=LATER, others=("3C 3D",), melds=["KC KD KH"], down=[1])
    assert refusal(table, lay_down("5C 5D 5H 5S", "9C 9D 9H")) == "meld_too_long"
    assert preview(table, "5C 5D 5H 5S 9C 9D 9H") == ("too_many_cards", {"count": 6})
    assert preview(table, "5C 5D 5H 5S 9C 9D") == ("stray_cards", {"cards": ["5S"]})
    table = after(table, lay_down("5C 5D 5H", "9C 9D 9H"))
    assert (refusal(table, add("5S", 1)), preview(table, "5S")) == ("just_laid_down", ("just_laid_down", {}))
    table = after(table, discard("2C"), DRAW_STOCK, discard("3C"), DRAW_DISCARD)
    assert add("5S", 1) in table.legal_moves(0)


def test_after_the_draw_only_a_discard_that_was_left_is_offered():
    table = position("2C 3C", phase="draw", discarder=3, options={"buying": "after_draw"})
    assert after(table, DRAW_DISCARD).deal.phase == "play"
    window = after(table, DRAW_STOCK)
    assert (window.to_act, view_of(window).drawn) == ((1, 2), True)
    bought = after(window, PASS, BUY)
    assert (bought.to_act, bought.deal.phase, view_of(bought).hand_sizes) == ((0,), "play", (3, 10, 12, 10))


def test_a_seat_without_buys_left_is_not_asked():
    table = after(position("2C 3C", phase="buy", options={"buy_limit": 1}), PASS, BUY, BUY, DRAW_STOCK, discard("2C"))
    assert (view_of(table).buys_left, table.to_act) == ((1, 1, 0, 1), (3,))


def test_a_last_round_without_a_discard_takes_the_whole_hand_and_ends_at_once():
    hand = " ".join(THREE_RUNS)
    table = position(f"{hand} 2C", round=7, options=CLASSIC.changes)
    assert refusal(table, lay_down(*THREE_RUNS)) == "must_use_whole_hand"
    assert preview(table, hand) == ("must_use_whole_hand", {"cards": ["2C"]})
    table = position(hand, round=7, options=CLASSIC.changes, others=("JK 2C",))
    assert [lay_down(*THREE_RUNS)] in preview(table, hand)
    result = after(table, table.legal_moves(0)[0]).results[-1]
    assert (result.ending, result.scores) == ("went_out", (0, 17))


@pytest.mark.parametrize(
    ("round", "chosen", "count", "wanted", "runs"),
    [(3, "JH QH KH", 5, "TH", 1), (3, "QH KH AH 4S 5S 6S 7S", 1, "JH", 0), (7, "2H 3H 4H 5H 6H 7H 9H", 5, "8H", 1)],
)
def test_a_preview_says_what_several_runs_lack(round, chosen, count, wanted, runs):
    code, params = preview(position("2C", round, options=CLASSIC.changes), chosen)
    assert (code, params["count"], params["cards"], params["runs"]) == ("cards_missing", count, [wanted], runs)


@pytest.mark.parametrize(("upcard", "aces", "helps"), [("AH", "both", True), ("AH", "low", False)])
def test_whether_the_discard_helps_follows_the_options(upcard, aces, helps):
    table = position("9C 9D 9S JH QH KH", 2, pile=upcard, phase="buy", turn=1, options={"aces": aces})
    assert view_of(table).discard_helps is helps
