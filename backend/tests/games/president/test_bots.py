from dataclasses import replace
from random import Random

import pytest

from cardhall.games.core.cards import in_pack_order
from cardhall.games.match.coaching import own_sight
from cardhall.games.president.bots import is_sure_way_out
from cardhall.games.president.bots.memory import Memory
from cardhall.games.president.bots.simple import first_medium, medium
from cardhall.games.president.deal import Deal, Play
from cardhall.games.president.moves import PASS, playing
from cardhall.games.president.options import PresidentOptions
from cardhall.games.registry import load_game
from tests.positions import opening, seed_of

BOTS = load_game("president").bots


def deal_of(*hands, top="", **options):
    """Seat 0 is to play, over the last seat's cards if there are any."""
    trick = (Play(len(hands) - 1, tuple(top.split())),) if top else ()
    held = tuple(in_pack_order(hand.split()) for hand in hands)
    out = tuple(seat for seat, hand in enumerate(held) if not hand)
    return Deal(held, 0, PresidentOptions(**options), trick=trick, out=out)


def memory_of(deal):
    memory = Memory(0, len(deal.hands), deal.options)
    memory.unplayed = {card for hand in deal.hands for card in hand}
    return memory


def hard(deal):
    return BOTS.pick(BOTS.values(deal, 0, memory_of(deal), BOTS.distinct_moves(deal, 0)), Random(0))


@pytest.mark.parametrize(
    ("hand", "top", "first"),
    [("2D 6D 6H 6S", "", "2D"), ("AC AD 4C", "", "AC AD"), ("2D 6D 6H 6S", "5C", "2D")],
)
def test_hard_takes_a_sure_first_place(hand, top, first):
    deal = deal_of(hand, "9C 9D 9H", "3C 2C KD", "4D 8S", top=top)
    assert hard(deal) == playing(tuple(first.split()))


@pytest.mark.parametrize(
    ("hand", "top", "before", "now"),
    [
        ("9C 9H 6S", "7C", PASS, "9C"),
        ("5C 7C 7S", "", playing(("5C",)), "7C 7S"),
        ("5C 8C KS", "", playing(("5C",)), "KS"),
    ],
)
def test_medium_plays_against_a_last_rival_on_one_card(hand, top, before, now):
    deal = deal_of(hand, "", "8D", top=top)
    assert (first_medium(deal, 0), medium(deal, 0)) == (before, playing(tuple(now.split())))


def test_medium_splits_a_pair_rather_than_give_its_last_rival_the_lead():
    assert medium(deal_of("9C 9H 6S", "", "8D 4C", top="7C"), 0) == playing(("9C",))
    assert medium(deal_of("9C 9H 6S", "3C", "8D 4C", top="7C"), 0) == PASS


def test_medium_and_hard_skip_a_last_rival_to_go_out():
    deal = deal_of("7D KS", "", "AD", top="7C", equal="skips")
    assert medium(deal, 0) == hard(deal) == playing(("7D",))


@pytest.mark.parametrize(("equal", "is_sure"), [("no", True), ("plays", False)])
def test_an_ace_is_no_sure_way_out_while_another_may_be_played_on_it(equal, is_sure):
    deal = deal_of("AC 4C", "AD 3C", "5D", equal=equal)
    assert is_sure_way_out(deal, 0, memory_of(deal), playing(("AC",))) == is_sure


def test_a_move_costs_more_while_deals_remain():
    game = load_game("president")
    start = opening(game, seed_of("stakes"), 4)
    first = own_sight(start, start.to_act[0])
    last = replace(first, deal=game.rules.deals)
    assert 1.5 < worst_cost(game, first) / worst_cost(game, last) < 2


def worst_cost(game, sight):
    return max(rating.cost for rating in game.coach.ratings(sight).values())
