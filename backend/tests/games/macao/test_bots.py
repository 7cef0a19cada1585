from random import Random

import pytest

from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.hands import remove_cards
from cardhall.games.core.log import Entry
from cardhall.games.macao.bots.simple import easy
from cardhall.games.macao.deal import DECK
from cardhall.games.macao.moves import CALL, playing
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from tests.positions import seed_of


def table(hand, top, seats=4):
    """Seat 0 is to play, and the others have five cards each."""
    position = Position.before_deal(load_game("macao"), seed_of("macao"), seats).begin_deal()[-1]
    own = in_pack_order(hand.split())
    rest = remove_cards(DECK, (*own, top))
    hands = (own, *(rest[5 * seat : 5 * seat + 5] for seat in range(seats - 1)))
    deal = position.deal._replace(hands=hands, stock=rest[5 * seats - 5 :], pile=(top,), suit=top[1])
    return position._replace(deal=deal, log=(Entry(1, 1, "deal", cards=(top,)),))


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_hard_calls_and_then_names_the_suit_of_its_last_card(seats):
    position = table("9D 7H", "7C", seats)
    hard = position.game.bots["hard"]
    assert hard(position.sight(0)) == CALL
    assert hard(position.play(0, CALL)[-1].sight(0)) == playing(("7H",), "D")


def test_easy_plays_every_card_of_the_rank():
    deal = table("8H 8S 5C 6C", "TH").deal
    assert {easy(deal, 0, Random(seed)) for seed in range(20)} == {playing(("8H", "8S"))}


def test_easy_names_a_suit_that_it_holds():
    deal = table("7H 9D 5S", "TC").deal
    assert {easy(deal, 0, Random(seed)).suit for seed in range(40)} == {"D", "S"}
