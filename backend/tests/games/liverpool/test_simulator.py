"""Training plays a copy of the game in C. It must be the same game, and give the network the same features."""

import shutil
from collections import Counter
from ctypes import CFUNCTYPE, POINTER, Structure, c_float, c_int, c_int8, c_void_p, cast
from random import Random

import pytest

from cardhall.games.bots.network import Network
from cardhall.games.core.cards import JOKER, in_pack_order, without_cards
from cardhall.games.core.dealing import Dealing
from cardhall.games.core.log import Entry
from cardhall.games.core.rules import MOST_SEATS
from cardhall.games.liverpool.bots.hard import candidates
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.contracts import LARGE_DECK
from cardhall.games.liverpool.melds import HEIGHT, RUN_RANKS, ladders
from cardhall.games.liverpool.moves import BUY, DISCARDS, DRAW_DISCARD, DRAW_STOCK, PASS, LayDown, NewMeld
from cardhall.games.liverpool.rules import open_turn
from cardhall.games.match.position import Position
from tests.games.liverpool.positions import SEED, liverpool
from tests.games.test_training import compare
from training.__main__ import train
from training.configs import CONFIGS
from training.simulator import MOST_INPUTS, Simulator

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")]

NONE, CARDS = -1, (*HEIGHT, JOKER)
LAID_DOWN, ADDED, DEALT = 5, 6, 7


class Hand(Structure):
    _fields_ = [("of", c_int8 * len(CARDS)), ("size", c_int)]


class Table(Structure):
    """The first fields of the C structure."""

    _fields_ = [
        *(("seats", c_int), ("over", c_int), ("styles", c_int * MOST_SEATS)),
        *(
            (name, c_int)
            for name in ("round", "phase", "turn", "asked", "bidder", "discarder", "discards", "reshuffled")
        ),
        *((name, c_int * MOST_SEATS) for name in ("down", "declined", "buys", "shed")),
        *(("hands", Hand * MOST_SEATS), ("taken", Hand * MOST_SEATS), ("stocked", Hand)),
        *(("melds", c_int * 4 * (3 * MOST_SEATS)), ("meld_count", c_int)),
        *(("stock", c_int8 * len(LARGE_DECK)), ("stock_length", c_int), ("stock_size", c_int)),
        ("pile", c_int8 * len(LARGE_DECK)),
    ]


def cards_of(hand):
    return in_pack_order(Counter(dict(zip(CARDS, hand.of, strict=True))).elements())


def hands_of(table):
    return tuple(map(cards_of, table.hands[: table.seats]))


def melds_of(table):
    return [tuple(meld) for meld in table.melds[: table.meld_count]]


def simulated_meld(meld):
    low = RUN_RANKS.index(meld.stands_for[0][0])
    if meld.kind == "set":
        return NONE, low, low, len(meld.cards) - 2 * meld.cards.count(JOKER)
    jokers = sum(1 << place for place, card in enumerate(meld.cards, low) if card == JOKER)
    return CARDS.index(meld.stands_for[0]) // len(RUN_RANKS), low, low + len(meld.cards) - 1, jokers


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


def addition_of(position, table):
    rules, deal = position.rules, position.deal
    ways = {
        move: rules.apply(deal, deal.turn, move) for move in position.legal_moves(deal.turn) if hasattr(move, "meld")
    }
    wanted = melds_of(table), hands_of(table)
    return next(move for move, way in ways.items() if (list(map(simulated_meld, way.melds)), way.hands) == wanted)


def start(simulator, table):
    """The simulator lets any seat begin."""
    classic, high_aces, after_draw, adds_later, swaps, limit, points = (c_int * 7).in_dll(simulator.library, "rules")
    options = {"contracts": ("house", "classic")[classic], "aces": ("low", "both")[high_aces], "joker_points": points}
    options |= {"buying": ("before_draw", "after_draw")[after_draw], "buy_limit": None if limit == NONE else limit}
    options |= {"add_same_turn": not adds_later, "joker_swap": bool(swaps)}
    game, upcard = liverpool.variant(options, table.seats), CARDS[table.pile[0]]
    deck = (*(card for cards in zip(*hands_of(table), strict=True) for card in cards), upcard, *cards_of(table.stocked))
    assert Counter(deck) == Counter(game.rules.deck)
    deal = game.rules.deal(Dealing(table.round + 1, (0,) * table.seats, deck, SEED))
    deal, log = open_turn(deal._replace(turn=table.turn, asked=())), (Entry(1, 7, "deal", cards=(upcard,)),)
    return Position(game, SEED, (0,) * table.seats, number=7, deal=deal, log=log)


def with_on_top(position, cards):
    deal = position.deal
    return position._replace(deal=deal._replace(stock=(*cards, *without_cards(deal.stock, cards))))


def follow_round(simulator, network, random, seen):
    """Plays a round in C, mostly as the network would, and follows it by the real rules."""
    library, events, drawn = simulator.library, [], []
    hooks = {
        "observer": CFUNCTYPE(None, POINTER(Table), c_int, c_int)(
            lambda table, seat, event: events.append((event, Table.from_buffer_copy(table[0])))
        ),
        "on_draw": CFUNCTYPE(None, c_int)(lambda card: card == NONE or drawn.append(CARDS[card])),
    }
    for name, hook in hooks.items():
        c_void_p.in_dll(library, name).value = cast(hook, c_void_p).value
    library.trace_deal()
    position, rows = start(simulator, events[0][1]), (c_float * (MOST_INPUTS + 1) * len(CARDS))()
    while (seat := library.traced_seat()) != NONE:
        assert seat in position.to_act
        count, found = library.trace_choice(rows), candidates(Memory(position.sight(seat)))
        # Where suits do not matter, the simulator lists only the first card of each rank.
        ranked = position.deal.phase == "play" and not position.deal.contract.runs
        order = sorted(found.moves, key=lambda move: CARDS.index(move.card) if move.type == "discard" else 0)
        moves = list({HEIGHT.get(move.card) if ranked else move: move for move in reversed(order)}.values())
        moves.sort(key=order.index)
        if random.random() < 0.15:
            features = [found.features[found.moves.index(move)] for move in moves]
            compare(found._replace(moves=moves, features=features), [row[:] for row in rows[:count]], network, 30)
            seen["compared"] += 1
        best = max(range(len(moves)), key=lambda index: rows[index][MOST_INPUTS])
        index = random.randrange(len(moves)) if random.random() < 0.1 else best
        events.clear()
        drawn.clear()
        library.trace_move(index)
        position = with_on_top(position, drawn).play(seat, moves[index])[-1]
        for event, table in events:
            if event in (LAID_DOWN, ADDED):
                move = lay_down_of(position.deal, table) if event == LAID_DOWN else addition_of(position, table)
                position = position.play(table.turn, move)[-1]
                seen[move.type] += 1
        table, deal = Table.in_dll(library, "traced"), position.deal
        assert (deal.hands, list(map(simulated_meld, deal.melds))) == (hands_of(table), melds_of(table))
        assert in_pack_order(deal.stock) == cards_of(table.stocked) or deal.ending
        seen.update([moves[index], "reshuffle" * deal.reshuffled])
    own, *others = position.rules.outcome(position.deal).scores
    assert library.traced_result() == pytest.approx(sum(others) / len(others) - own, abs=1e-3)
    seen[position.deal.ending] += 1
    for name in hooks:
        c_void_p.in_dll(library, name).value = None


@pytest.mark.parametrize("name", ["liverpool", "liverpool-classic"])
def test_the_simulator_has_the_same_rules_features_and_network_as_play(name, tmp_path):
    config = CONFIGS[name]._replace(seats=dict.fromkeys(range(2, 7), 1), varied=0.5, wide=32, narrow=8)
    simulator, random, seen = Simulator(config, tmp_path, "-O0"), Random(0), Counter()
    train(simulator, deals=100, seed=1)
    simulator.configure(config)
    network = Network(simulator.weights())
    for _ in range(6):
        follow_round(simulator, network, random, seen)
    assert {BUY, PASS, DRAW_DISCARD, DRAW_STOCK, DISCARDS["KS"], "lay_down", "add", "went_out", "reshuffle"} <= set(
        seen
    )
    assert seen["compared"] > 50
