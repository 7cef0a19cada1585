"""Training plays a copy of the game in C. It must be the same game, and give the network the same facts."""

import shutil
from collections import Counter
from ctypes import CFUNCTYPE, POINTER, c_float, c_int, c_void_p, cast
from random import Random

import pytest
from training.liverpool.agreement import check_agreement
from training.liverpool.simulator import CARDS, NONE, Table, build, set_rules, simulated_meld

from cardhall.games.core.cards import JOKER, in_pack_order
from cardhall.games.core.dealing import Dealing
from cardhall.games.liverpool.melds import ladders
from cardhall.games.liverpool.moves import BUY, DISCARDS, DRAW_DISCARD, DRAW_STOCK, PASS, LayDown, NewMeld
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.liverpool.rules import open_turn
from cardhall.games.liverpool.solver.runs import without_cards
from tests.games.liverpool.positions import SEED, liverpool
from tests.positions import some_options

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")

MOVES = ("discard", "pass", "buy", "draw_discard", "draw_stock", "lay_down", "add", "deal")
Observer = CFUNCTYPE(None, POINTER(Table), c_int, c_int)


@pytest.fixture(scope="module")
def learner(tmp_path_factory):
    learner = build(tmp_path_factory.mktemp("simulator"), "-O0")
    learner.play_round.restype = c_float
    return learner


def simulate(learner, game, number, seed):
    """The table after each move of a round, and the points by which seat 0 trailed."""
    steps = []
    observer = Observer(lambda table, seat, move: steps.append((Table.from_buffer_copy(table[0]), seat, MOVES[move])))
    set_rules(learner, game.rules.options)
    learner.begin(seed)
    c_void_p.in_dll(learner, "observer").value = cast(observer, c_void_p).value
    trailed = learner.play_round(number - 1, game.rules.seats, c_float(0))
    c_void_p.in_dll(learner, "observer").value = None
    return steps, trailed


def hands_of(table):
    counts = (Counter(dict(zip(CARDS, hand.of, strict=True))) for hand in table.hands[: table.seats])
    return tuple(in_pack_order(count.elements()) for count in counts)


def stock_of(table):
    return tuple(CARDS[card] for card in reversed(table.stock[: table.stock_size]))


def pile_of(table):
    return tuple(CARDS[card] for card in table.pile[: table.pile_size])


def melds_of(table):
    return [tuple(meld) for meld in table.melds[: table.meld_count]]


def lay_down_of(deal, table):
    left, melds = without_cards(deal.hand, hands_of(table)[deal.turn]), []
    for suit, low, high, jokers in melds_of(table)[len(deal.melds) :]:
        if suit == NONE:
            size = deal.contract.set_size
            plain = [card for card in left if card != JOKER and card[0] == CARDS[low][0]][: (size + jokers) // 2]
            meld = NewMeld(kind="set", cards=(*plain, *[JOKER] * (size - len(plain))))
        else:
            ladder = ladders(high_aces=True)[CARDS[13 * suit][1]]
            meld = NewMeld(kind="run", cards=[JOKER if jokers >> at & 1 else ladder[at] for at in range(low, high + 1)])
        left, melds = without_cards(left, meld.cards), [*melds, meld]
    return LayDown(melds=melds)


def follow(game, deal, table, seat, move):
    """The real round after that move, which the rules must allow."""
    assert seat in game.rules.to_act(deal)
    if move in ("buy", "pass"):
        deal = game.rules.apply(deal, seat, BUY if move == "buy" else PASS)
        # The simulator does not ask the seats behind a buyer.
        for other in deal.asked if move == "buy" else ():
            deal = game.rules.apply(deal, other, BUY)
        return deal
    if move == "add":
        ways = (
            game.rules.apply(deal, seat, each)
            for each in game.rules.legal_moves(deal, seat)
            if each.type in ("add", "swap")
        )
        wanted = melds_of(table), hands_of(table)
        return next(way for way in ways if (list(map(simulated_meld, way.melds)), way.hands) == wanted)
    if move == "discard":
        assert all(each.type != "add" for each in game.rules.legal_moves(deal, seat))
        after = game.rules.apply(deal, seat, DISCARDS[pile_of(table)[-1]])
        kept = len(deal.stock)
        assert (after.stock[:kept], Counter(after.stock)) == (stock_of(table)[:kept], Counter(stock_of(table)))
        return after._replace(stock=stock_of(table))
    if move == "lay_down":
        return game.rules.apply(deal, seat, lay_down_of(deal, table))
    return game.rules.apply(deal, seat, DRAW_STOCK if move == "draw_stock" else DRAW_DISCARD)


def start(game, number, table):
    """The simulator lets any seat begin."""
    hands = hands_of(table)
    deck = (*(card for cards in zip(*hands, strict=True) for card in cards), *pile_of(table), *stock_of(table))
    assert Counter(deck) == Counter(game.rules.deck)
    deal = game.rules.deal(Dealing(number, (0,) * game.rules.seats, deck, SEED))
    return open_turn(deal._replace(turn=table.turn, asked=()))


def test_simulated_rounds_follow_the_rules(learner):
    random, seen = Random(0), Counter()
    for seed in range(21):
        options = [{}, CLASSIC.changes, some_options(liverpool, random)][seed % 3]
        game, number = liverpool.variant(options | {"last_discard": True}, 2 + seed % 5), 1 + seed % 7
        ((first, _, _), *steps), trailed = simulate(learner, game, number, seed)
        deal = start(game, number, first)
        for table, seat, move in steps:
            deal = follow(game, deal, table, seat, move)
            assert (deal.hands, deal.stock, deal.pile) == (hands_of(table), stock_of(table), pile_of(table))
            assert (list(map(simulated_meld, deal.melds)), bool(deal.ending)) == (melds_of(table), table.over)
            seen[move] += 1
        own, *others = game.rules.outcome(deal).scores
        assert trailed == pytest.approx(own - sum(others) / len(others), abs=1e-3)
        seen.update([deal.ending, "reshuffle" * deal.reshuffled])
    assert {*MOVES[:-1], "went_out", "reshuffle"} <= set(seen)


def test_the_simulator_gives_the_network_the_same_facts(learner):
    assert check_agreement(learner, every=17) > 100
