from collections import Counter
from itertools import islice
from random import Random

import pytest

from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.sight import Sight
from cardhall.games.liverpool.bots.playouts.bits import bits, cards_of, plan_of_sets, plan_with_run
from cardhall.games.liverpool.bots.playouts.fast import FastPlayout
from cardhall.games.liverpool.bots.playouts.general import GeneralPlayout
from cardhall.games.liverpool.bots.simple import first_medium
from cardhall.games.liverpool.bots.worlds import sample_worlds
from cardhall.games.liverpool.contracts import DECK
from cardhall.games.liverpool.melds import TableMeld
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DRAW_STOCK
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.liverpool.solver.plans import enlarges_plan, plan
from tests.games.liverpool.audit import audit
from tests.games.liverpool.positions import CONTRACTS, after, bot_match, cards, discard, liverpool, moves_of, position


@pytest.fixture(scope="module", params=["easy medium easy easy", "easy easy medium"])
def moves(request):
    return list(moves_of(bot_match(request.param, 5)))


@pytest.mark.parametrize("number", CONTRACTS)
def test_the_plan_on_bits_is_mediums(number):
    random, contract = Random(number), CONTRACTS[number]
    for _ in range(60):
        hand = in_pack_order(random.sample(DECK, random.randint(1, 30)))
        planned, wanted = (plan_with_run if contract.run_size else plan_of_sets)(bits(hand), contract)
        assert cards_of(planned) == in_pack_order(plan(hand, contract))
        assert {card for card in set(DECK) if enlarges_plan(card, hand, contract)} <= set(cards_of(wanted))


def by_the_rules(deal, seat, move):
    """Version 1 of Medium in every seat, with the stock's cards taken from where a play-out takes them."""
    while True:
        stock, middle = deal.stock, (len(deal.stock) + 1) // 2
        if move == DRAW_DISCARD and not deal.reshuffled:
            deal = deal._replace(stock=stock[1:middle] + stock[:1] + stock[middle:])
        elif deal.asked == (seat,) and (deal.bidders or move == BUY) and not deal.reshuffled:
            deal = deal._replace(stock=stock[-1:] + stock[:-1])
        deal = liverpool.rules.apply(deal, seat, move)
        if outcome := liverpool.rules.outcome(deal):
            return list(outcome.scores)
        seat = liverpool.rules.to_act(deal)[0]
        move = first_medium(
            Sight(
                liverpool.rules,
                seat,
                1,
                (),
                liverpool.rules.view(deal, seat),
                liverpool.rules.legal_moves(deal, seat),
                (),
                b"",
            )
        )


def test_a_quick_playout_scores_as_mediums_do_by_the_rules(moves):
    random = Random(0)
    for table, entry in random.sample([each for each in moves if not each[0].deal.bidders], 60):
        move = random.choice([move for move in table.legal_moves(entry.seat) if move.type not in ("add", "lay_down")])
        assert FastPlayout(table.deal).scores(entry.seat, move) == by_the_rules(table.deal, entry.seat, move)


def test_both_kinds_of_playout_play_as_one_opponent(moves):
    for table, entry in Random(1).sample([each for each in moves if each[1].move.type == "discard"], 40):
        quick, general = (kind(table.deal).scores(entry.seat, entry.move) for kind in (FastPlayout, GeneralPlayout))
        assert quick == general


def test_a_playout_stops_at_the_discard_limit():
    deal = position("5C 9D KS", discards=198).deal
    assert FastPlayout(deal).scores(0, discard("KS")) == by_the_rules(deal, 0, discard("KS"))


def test_a_world_looks_like_the_real_round_and_keeps_what_was_picked_up(moves):
    sights, reshuffles = [], 0
    for table, entry in moves:
        if entry.seat != 0:
            continue
        sights = [*(sight for sight in sights if sight.deal == table.number), table.sight(0)]
        reshuffles += table.deal.reshuffled
        world = next(sample_worlds(sights, Random(entry.seq)))
        assert liverpool.rules.view(world, 0) == sights[-1].view
        assert (Counter(audit(world)), world.pile) == (Counter(DECK), table.deal.pile)
        assert set(table.deal.asked) <= set(world.asked)
        for seat, hand in enumerate(world.hands):
            picked_up = Counter()
            for past in (past for past in table.log if past.seat == seat):
                move = past.move.model_dump() if past.move else {}
                picked_up += Counter(past.cards)
                melded = [card for meld in move.get("melds", ()) for card in meld["cards"]]
                picked_up -= Counter([move.get("card"), *melded])
            assert picked_up <= Counter(hand)
        if table.deal.reshuffled:
            assert Counter(world.stock[1:]) <= reshuffled_cards(moves, table)
    assert reshuffles


def reshuffled_cards(moves, table):
    before = [each for each, _ in moves if each.number == table.number and not each.deal.reshuffled][-1]
    return Counter(before.deal.pile)


def test_worlds_keep_the_cards_of_a_reshuffle_apart_from_those_held_before():
    hand, second, third, pile = "2C 3C 4C", "5H 6H", "7H AS", "AS KS QS JS TS"
    table = position(hand, pile=pile, others=(second, third), stock="", down=[0, 1, 2])
    rest = Counter(DECK) - Counter(cards(f"{hand} {second} {third} {pile}"))
    everything_else = TableMeld(owner=0, kind="set", cards=tuple(rest.elements()), stands_for=("9",))
    table = table._replace(deal=table.deal._replace(melds=(everything_else,)))
    sights = [table.sight(0)]
    table = after(table, discard("2C"), DRAW_STOCK, discard("5H"), DRAW_STOCK, discard("AS"))

    dealt = list(islice(sample_worlds([*sights, table.sight(0)], Random(0)), 2000))
    assert all(set(world.stock) <= set(cards(pile)) for world in dealt)
    # Seat 1 showed a card that it held before, so the card that it drew is still with it.
    assert all(set(world.hands[1]) & set(cards(pile)) for world in dealt)
    # Seat 2 had 2 chances in 3 of holding an ace before, and 1 in 5 of drawing one: odds of 10 to 3.
    # If it held it before, the other ace is in the stock 3 times in 5.
    assert sum("AS" in world.stock for world in dealt) / 2000 == pytest.approx(10 / 13 * 3 / 5, abs=0.03)


@pytest.mark.parametrize(
    ("options", "levels"),
    [(CLASSIC.changes, "easy medium easy"), ({"buy_limit": 1, "joker_swap": True}, "medium " * 5)],
)
def test_under_any_options_a_playout_scores_as_mediums_do_and_a_world_looks_real(options, levels):
    random, moves = Random(0), list(moves_of(bot_match(levels, 2, options)))
    for table, entry in random.sample([each for each in moves if not each[0].deal.bidders], 15):
        seat, deal = entry.seat, table.deal
        move = random.choice([move for move in table.legal_moves(seat) if move.type not in ("add", "swap", "lay_down")])
        assert GeneralPlayout(deal).scores(seat, move) == by_the_rules(deal, seat, move)
        earlier = (each for each, made in moves if (each.number, made.seat) == (table.number, seat))
        sights = [each.sight(seat) for each in earlier if each.seq <= table.seq]
        world = next(sample_worlds(sights, random))
        assert (liverpool.rules.view(world, seat), Counter(audit(world))) == (
            sights[-1].view,
            Counter(table.rules.deck),
        )
        assert set(deal.asked) <= set(world.asked)
