from collections import Counter
from functools import cache
from random import Random

import pytest

from cardhall.games.match.position import Position
from cardhall.games.president.deal import low_to_high
from cardhall.games.president.view import titles
from cardhall.games.registry import load_game
from tests.games.president.audit import audit
from tests.positions import awaiting, random_play, seed_of

president = load_game("president")


def world_of(position, seat, random):
    return president.bots.sample_world(*president.bots.recall(position.sight(seat)), random)


@cache
def real_deals(seats):
    """Second deals among Mediums, each just after the exchange and once a third of the cards have been played."""
    game, found = president.variant({"deals": 2}, seats), []
    results = next(each.results for each in random_play(game, seed_of("first"), seats) if each.results)
    for number in range(150):
        position = Position.before_deal(game, seed_of(number), seats, results).begin_deal()[-1]
        moments = []
        for played in (0, 17):
            while position.deal.unanswered or len(position.deal.played) < played:
                seat = position.to_act[0]
                position = position.play(seat, game.bots.policies["medium"](position.deal, seat, None))[-1]
            moments.append(position)
        found.append(moments)
    return found


def high_cards(deal):
    return Counter(
        (title, card[0])
        for title, hand in zip(titles(deal), deal.hands, strict=True)
        for card in hand
        if card[0] in "A2"
    )


@pytest.mark.parametrize("moment", [0, 1], ids=["at the start", "in mid-deal"])
@pytest.mark.parametrize("seats", [3, 4, 6])
def test_each_title_holds_its_real_share_of_the_twos_and_aces(seats, moment):
    positions, random = [moments[moment] for moments in real_deals(seats)], Random(0)
    real = sum((high_cards(position.deal) for position in positions), Counter())
    for seat in range(seats):
        sampled = sum((high_cards(world_of(position, seat, random)) for position in positions), Counter())
        assert sampled["scum", "2"] / (4 * len(positions)) < (0.2 if seats == 3 else 0.04)
        for key in real | sampled:
            assert sampled[key] / (4 * len(positions)) == pytest.approx(real[key] / (4 * len(positions)), abs=0.08)


@pytest.mark.parametrize("seats", president.rules.seat_counts)
def test_after_any_gift_a_world_has_every_card_and_agrees_with_the_seats_own_exchange(seats):
    random, line = Random(0), list(random_play(president.variant({"deals": 4}), seed_of("gifts"), seats))
    for position in (each for each in awaiting(line) if each.number > 1):
        deal, seat = position.deal, position.deal.turn
        world = world_of(position, seat, random)
        assert sorted(audit(world)) == sorted(president.rules.deck)
        assert president.rules.view(world, seat) == president.rules.view(deal, seat)
        for giver, receiver, tribute in deal.tributes:
            gift = {card for each in deal.gifts if each.giver == receiver for card in each.cards}
            if seat == receiver:
                kept = set(world.hands[giver]) - gift
                assert low_to_high((*kept, *tribute))[len(kept) :] == low_to_high(tribute)
                assert gift - set(deal.played) <= set(world.hands[giver])
            if seat == giver:
                assert set(tribute) - gift - set(deal.played) <= set(world.hands[receiver])
