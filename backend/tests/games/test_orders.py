"""What each game's standing orders choose, over seeded play under any options."""

from random import Random

import pytest

from cardhall.games.cheat.orders import is_provably_false
from cardhall.games.liverpool.contracts import contracts_of
from cardhall.games.liverpool.options import HOUSE
from cardhall.games.match.turns import bot_turns
from cardhall.games.registry import games, load_game
from tests.positions import awaiting, opening, random_play, seed_of, some_options


def played(name, seed, seats=4):
    game = load_game(name)
    return awaiting(
        list(random_play(game.variant(some_options(game, Random(seed)) | {"deals": 1}), seed_of(seed), seats))
    )


def chosen(position, seat, **orders):
    return position.game.orders(**orders).choose(position.sight(seat))


@pytest.mark.parametrize("name", games())
def test_an_order_makes_only_legal_moves_and_no_order_makes_none(name):
    own = load_game(name).orders.model_fields.keys() - {"forced"}
    for position in played(name, 1)[:150]:
        for seat in position.to_act:
            assert chosen(position, seat) is None
            for order in own:
                move = chosen(position, seat, **{order: ["7H"] if order == "buy" else True})
                assert move is None or move in position.legal_moves(seat)


@pytest.mark.parametrize(
    ("name", "order", "ends"), [("durak", "pass_bout", "bout_"), ("president", "pass_trick", "trick_won")]
)
def test_passing_for_the_rest_ends_with_the_bout_or_trick(name, order, ends):
    orders, line = load_game(name).orders(**{order: True}), played(name, 2)[:80]
    for given, later in zip(line, line[3:], strict=False):
        ended = any(entry.kind.startswith(ends) and entry.seq > given.seq for entry in later.log)
        may_pass = any(move.type == "pass" for move in later.legal_moves(later.to_act[0]))
        move = orders.standing(later.log, given.seq).choose(later.sight(later.to_act[0]))
        assert (move and move.type) == ("pass" if may_pass and not ended else None)


def test_cheat_calls_only_a_lie_or_a_last_claim_and_proves_more_than_the_hand_shows():
    beyond_the_hand = 0
    for seed in range(4):
        start = opening(load_game("cheat").variant({"deals": 1}), seed_of(seed), seats=3)
        for *_, position in bot_turns(start, dict.fromkeys(range(3), "easy"), 1):
            for seat in position.to_act if position.in_window else ():
                sight, claim = position.sight(seat), position.deal.claims[-1]
                proved = is_provably_false(sight.view.claim, sight)
                by_hand = sum(card[0] == claim.rank for card in sight.view.hand) + len(claim.cards) > 4
                assert by_hand <= proved <= (not claim.is_true)
                is_last = not position.deal.hands[claim.seat]
                assert chosen(position, seat, believe=True).type == ("call" if proved or is_last else "pass")
                beyond_the_hand += proved > by_hand
    assert beyond_the_hand


@pytest.mark.parametrize(
    ("contract", "hand", "wanted"),
    [
        ((2, 0), "7C 7D 9H 9S 9D 2C KD", "7C 7D 7H 7S JK"),
        ((2, 0), "7C 8D 9H JS 2C KD", "JK"),
        ((1, 1), "4H 5H 6H TS TC TD", "3H 7H JK"),
    ],
)
def test_liverpool_suggests_cards_that_add_to_two_held(contract, hand, wanted):
    number = next(number for number, each in contracts_of(HOUSE).items() if (each.sets, each.runs) == contract)
    position = opening(load_game("liverpool"), seed_of(0))._replace(number=number - 1).deal_next()
    deal = position.deal._replace(hands=(tuple(hand.split()), *position.deal.hands[1:]))
    assert " ".join(position.game.orders.suggested(position._replace(deal=deal).sight(0)).buy) == wanted
