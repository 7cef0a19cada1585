from collections import Counter

import pytest

from cardhall.games.core.dealing import shuffle
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DRAW_STOCK, PASS
from cardhall.games.match.picture import seen_entry, seen_from
from cardhall.games.match.position import OutOfTurn
from tests.games.liverpool.audit import audit
from tests.games.liverpool.positions import SEED, after, cards, discard, lay_down, liverpool, position, refusal
from tests.positions import opening


def window(**fields):
    return position("2C 3C", others=("2D", "2H", "2S"), pile="4S KH", stock="7C 8C 9C TC", phase="buy", **fields)


def test_the_deal_shows_the_upcard_and_asks_every_other_seat():
    table = opening(liverpool, SEED)
    assert table.entry.cards == (table.deal.dealing.deck[40],)
    assert table.to_act == (1, 2, 3)
    assert table.legal_moves(0) == ()


def test_the_discarder_and_seats_that_are_down_are_not_asked():
    assert after(position("2C 3C"), discard("2C")).to_act == (2, 3)
    assert after(position("2C 3C", down=[2]), discard("2C")).to_act == (3,)
    table = after(position("2C 3C", down=[2, 3]), discard("2C"))
    assert (table.deal.phase, table.to_act) == ("draw", (1,))


def test_the_near_seat_buys_though_the_far_seat_answered_first():
    table = after(window(turn=2), (1, BUY), (0, BUY), (3, PASS))
    assert table.deal.hands[:2] == (cards("2C 3C 7C KH"), cards("2D"))
    assert (table.entry.kind, table.entry.seat, table.entry.cards) == ("buy_outcome", 0, ("KH",))


def test_the_answers_of_a_window_share_a_step_and_each_is_given_once():
    table = after(window(), (2, BUY))
    assert (table.step, table.to_act) == (window().step, (1, 3))
    with pytest.raises(OutOfTurn):
        table.play(2, BUY)
    assert after(table, PASS, PASS).step == table.step + 1


def test_a_window_without_a_buyer_says_so():
    entry = after(window(), PASS, PASS, PASS).entry
    assert (entry.kind, entry.seat, entry.cards) == ("buy_outcome", None, ())


@pytest.mark.parametrize("watcher", [0, 1, 2, None])
def test_a_losing_bid_looks_like_a_pass(watcher):
    def seen(answer):
        tables = [after(window(), (3, answer)), after(window(), (3, answer), BUY, PASS)]
        return [(seen_from(table, watcher), [seen_entry(entry, watcher) for entry in table.log]) for table in tables]

    assert seen(BUY) == seen(PASS)


def test_after_a_buy_the_seat_in_turn_may_draw_the_card_beneath():
    table = after(window(), BUY, PASS, PASS, DRAW_DISCARD)
    assert (table.entry.cards, table.deal.hands[0]) == (("4S",), cards("2C 3C 4S"))
    assert after(window(), BUY, PASS, PASS, DRAW_STOCK).entry.cards == ()


def test_an_empty_discard_pile_cannot_be_drawn_from():
    table = after(opening(liverpool, SEED), BUY, PASS, PASS)
    assert table.legal_moves(0) == (DRAW_STOCK,)
    assert refusal(table, DRAW_DISCARD) == "discard_pile_empty"


@pytest.mark.parametrize(
    ("phase", "move", "code"),
    [
        ("buy", DRAW_STOCK, "must_answer"),
        ("buy", discard("2C"), "must_answer"),
        ("draw", BUY, "nothing_to_buy"),
        ("draw", discard("2C"), "must_draw"),
        ("draw", lay_down(), "must_draw"),
        ("play", PASS, "nothing_to_buy"),
        ("play", DRAW_STOCK, "already_drawn"),
        ("play", discard("KS"), "card_not_held"),
    ],
)
def test_a_turn_keeps_its_order(phase, move, code):
    assert refusal(position("2C 3C", phase=phase), move) == code


def test_the_reshuffle_goes_under_the_stock_and_leaves_the_top_discard():
    table = after(position("2C 3C", round=3, pile="4S 5S 6S 7S", stock="KD"), discard("2C"))
    assert table.deal.stock == ("KD", *shuffle(cards("4S 5S 6S 7S"), SEED, "deal-3-reshuffle"))
    assert (table.deal.pile, table.entry.kind) == (("2C",), "reshuffle")
    assert liverpool.rules.view(table.deal, None).reshuffled


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"stock": "KD", "reshuffled": True}, "stock_ran_out"),
        ({"stock": "KD", "pile": ""}, "stock_ran_out"),
        ({"discards": 199}, "discard_limit"),
    ],
)
def test_a_round_can_end_with_nobody_out(fields, ending):
    table = position("2C 3C", others=("9D TD", "AH KH", "JK"), **fields)
    result = after(table, discard("2C")).results[-1]
    assert (result.ending, result.scores) == (ending, (3, 19, 25, 25))


def test_going_out_with_the_last_discard_allowed_is_going_out():
    assert after(position("2C", down=[0], discards=199), discard("2C")).results[-1].ending == "went_out"


@pytest.mark.parametrize("seats", liverpool.rules.seat_counts)
def test_a_round_ends_though_everyone_always_buys(seats):
    table = opening(liverpool, SEED, seats)
    while not table.results:
        seat = table.to_act[0]
        moves = table.legal_moves(seat)
        line = table.play(seat, moves[-1] if table.deal.phase == "play" else moves[0])
        assert Counter(audit(line[0].deal)) == Counter(table.rules.deck)
        table = line[-1]
    assert table.results[0].ending == "stock_ran_out"


def test_the_view_shows_no_buried_discard():
    view = liverpool.rules.view(position("2C", pile="4S 5S KH").deal, 0)
    assert (view.discard, view.discard_size) == ("KH", 3)
    assert not any(card in view.model_dump_json() for card in ("4S", "5S"))


def test_the_list_of_moves_is_incomplete_only_when_it_holds_a_lay_down():
    assert seen_from(position("5C 5D 5H 9C 9D KS QS"), 0)["legal_moves_complete"]
    assert not seen_from(position("5C 5D 5H 9C 9D 9S QS"), 0)["legal_moves_complete"]


def test_the_clock_passes_even_on_a_joker():
    sight = position("2C", pile="JK", phase="buy").sight(1)
    assert (liverpool.bots.on_timeout(sight), liverpool.bots["medium"](sight)) == (PASS, BUY)
