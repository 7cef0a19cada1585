from random import Random

import pytest

from cardhall.games.core.cards import in_pack_order
from cardhall.games.durak.bots.memory import Memory
from cardhall.games.durak.bots.simple import easy, first_medium, medium
from cardhall.games.durak.cards import DECK
from cardhall.games.durak.moves import ATTACKS, PASS, TAKE, defence
from cardhall.games.durak.rules import legal_moves
from cardhall.games.registry import load_game
from tests.games.durak.deals import after, deal_of

BOTS = load_game("durak").bots


def hard(deal):
    memory = Memory(len(deal.hands))
    memory.never_shown = {card for hand in deal.hands for card in hand}
    return BOTS.pick(BOTS.values(deal, deal.turn, memory, legal_moves(deal, deal.turn)), Random(0))


@pytest.mark.parametrize("others", [["6C 7C 8C"], ["6C 7C 8C", "9H TH"], ["6C 7C 8C", "9H TH", "AS"]])
def test_hard_goes_out_by_giving_a_taker_its_last_card(others):
    assert hard(after(deal_of("JC JD", *others), ATTACKS["JD"], TAKE)) == ATTACKS["JC"]


def bouts_until_the_end(player):
    deal = deal_of("KD 8H JH AS", "8C KC 8D TH KH KS", transfer=True)._replace(trump="6H")
    random = Random(0)
    while not deal.ending:
        deal = after(deal, player(deal, deal.turn, random))
    return deal.bouts


def test_medium_gets_out_of_the_circle_of_transfers_that_traps_version_1():
    assert bouts_until_the_end(lambda deal, seat, random: first_medium(deal, seat)) == 200
    assert bouts_until_the_end(medium) < 50


def test_medium_takes_one_card_rather_than_spend_a_high_trump_early():
    stock = " ".join(DECK[9:17])
    early, late = (after(deal_of("6C 7H", "AS 8H", stock=cards), ATTACKS["6C"]) for cards in (stock, ""))
    assert [medium(deal, 1, Random(0)) for deal in (early, late)] == [TAKE, defence("AS", "6C")]


def test_easy_leads_any_plain_card_and_never_a_trump_while_it_has_one():
    deal = deal_of("6C 7D 8S 9C TD AH", "7C 8C", stock="6D 6H")._replace(trump="6H")
    led = {easy(deal, 0, Random(seed)).card for seed in range(100)}
    assert in_pack_order(led) == ("6C", "9C", "7D", "TD", "8S")


def test_easy_throws_in_no_trump_while_there_is_a_stock():
    deal = after(deal_of("6C 6S 9D", "7C 8C", stock="6D AS"), ATTACKS["6C"], defence("7C", "6C"))
    assert {easy(deal, 0, Random(seed)) for seed in range(20)} == {PASS}
