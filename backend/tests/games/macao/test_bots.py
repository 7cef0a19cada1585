from random import Random

import pytest

from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.hands import remove_cards
from cardhall.games.core.log import Entry
from cardhall.games.macao.bots.features import FeatureBuilder
from cardhall.games.macao.bots.simple import easy
from cardhall.games.macao.deal import DECK
from cardhall.games.macao.moves import CALL, DRAW, KEEP, playing
from cardhall.games.match.picture import seen_entry, seen_from
from cardhall.games.match.position import Position
from cardhall.games.match.turns import rest_of_turn
from cardhall.games.registry import load_game
from tests.positions import seed_of


def table(hand, top, seats=4, **options):
    """Seat 0 is to play, and the others have five cards each."""
    position = Position.before_deal(load_game("macao").variant(options), seed_of("macao"), seats).begin_deal()[-1]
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


def about_to_draw(card):
    position = table("5D 6D 8D", "TH", play_drawn=True)
    return position._replace(deal=position.deal._replace(stock=(card, *remove_cards(position.deal.stock, [card]))))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_plays_a_drawn_card_that_fits_and_keeps_one_that_does_not(level):
    drawn = [about_to_draw(card).play(0, DRAW)[-1] for card in ("KH", "KS")]
    assert [position.game.bots[level](position.sight(0)) for position in drawn] == [playing(("KH",)), KEEP]


@pytest.mark.parametrize("viewer", [1, None])
def test_others_cannot_tell_whether_a_drawn_card_fitted_even_when_the_clock_plays(viewer):
    def seen(position):
        for move in list(rest_of_turn(position, 0)):
            (position,) = position.play(0, move, "clock")
            yield seen_from(position, viewer), seen_entry(position.entry, viewer)

    fits, does_not = (list(seen(about_to_draw(card))) for card in ("KH", "KS"))
    assert fits == does_not
    assert [entry.move for _, entry in fits] == [DRAW, KEEP]


@pytest.mark.parametrize("stacking", [True, False])
def test_hard_counts_a_two_as_a_defence_only_with_stacking(stacking):
    position = table("9C", "TH", stacking=stacking)
    builder = FeatureBuilder(*position.game.bots.recall(position.sight(0)))
    assert (builder.hand_features(("2D",), "H") != builder.hand_features(("5D",), "H")) == stacking
