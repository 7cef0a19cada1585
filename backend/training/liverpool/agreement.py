"""Checks that the simulator gives the network the same features as Hard does at a real table."""

from ctypes import CDLL, byref, c_float, c_int
from math import isclose

from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.core.cards import Card
from cardhall.games.liverpool.bots.hard import options
from cardhall.games.liverpool.bots.hard.features import Moment, table_features
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.moves import LiverpoolMove
from cardhall.games.liverpool.options import CLASSIC
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from training.liverpool.simulator import NONE, NUMBERS, Table, set_rules, simulated_meld

TABLES = [({}, 4), ({"buy_limit": 3, "aces": "both"}, 2), (CLASSIC.changes | {"last_discard": True}, 6)]


def check_agreement(learner: CDLL, every: int = 1) -> int:
    """Checks one in `every` of the moves of some matches, and returns how many it checked."""
    checked = 0
    for changes, seats in TABLES:
        game = load_game("liverpool").variant(changes, seats)
        set_rules(learner, game.rules.options)
        match = play_match(game, [house_bot(game, "medium")] * seats, bytes(32), 1)
        position = Position.before_deal(game, match.end.seed, seats)
        for entry in match.log:
            if entry.kind == "move" and entry.seat is not None and entry.seq % every == 0:
                check_decision(learner, position.deal, Memory(position.sight(entry.seat)))
                checked += 1
            position = position.after(entry)
    return checked


def check_decision(learner: CDLL, deal: Round, memory: Memory) -> None:
    table = simulated(deal, memory)
    for move, features in options(memory).items():
        ours = table_features(memory) + features
        theirs = (c_float * len(ours))()
        learner.features_of(byref(table), memory.seat, (c_int * 4)(*option(move, memory.view.discard)), theirs)
        if apart := [place for place, feature in enumerate(ours) if not isclose(feature, theirs[place], abs_tol=1e-4)]:
            raise SystemExit(f"features.h and features.py disagree on features {apart}, for {move} at {memory.view}")


def option(move: LiverpoolMove, discard: Card | None) -> tuple[int, int, int, int]:
    top = NUMBERS[discard] if discard else NONE
    if move.type == "discard":
        return Moment.DISCARDED, NONE, NUMBERS[move.card], NUMBERS[move.card]
    if move.type == "draw":
        return (Moment.DREW_STOCK, NONE, NONE, NONE) if move.pile == "stock" else (Moment.DREW_DISCARD, top, NONE, NONE)
    return (Moment.BOUGHT, top, NONE, NONE) if move.type == "buy" else (Moment.PASSED, NONE, NONE, top)


def simulated(deal: Round, memory: Memory) -> Table:
    table = Table(deal.dealing.number - 1, len(deal.hands), deal.turn, NONE, deal.discards, deal.reshuffled)
    for seat, hand in enumerate(deal.hands):
        table.down[seat] = deal.down[seat]
        table.buys[seat], table.shed[seat] = deal.buyers.count(seat), memory.shed[seat]
        table.declined[seat] = sum(1 << height for height in memory.declined[seat] if height is not None)
        for counts, cards in ((table.hands, hand), (table.taken, memory.taken[seat])):
            counts[seat].of[:], counts[seat].size = [cards.count(card) for card in NUMBERS], len(cards)
    for place, meld in enumerate(deal.melds):
        table.melds[place][:] = simulated_meld(meld)
    table.meld_count, table.stock_size, table.pile_size = len(deal.melds), len(deal.stock), len(deal.pile)
    table.stock[: len(deal.stock)] = [NUMBERS[card] for card in deal.stock]
    return table
