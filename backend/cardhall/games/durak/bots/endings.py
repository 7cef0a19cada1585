"""Perfect play for the last two seats once the stock is gone, when each knows the other's cards.

A set of cards is a bitmask, cheapest card lowest. A value is 1, 0 or -1: the seat to move wins, draws or loses.
Of the options only `transfer` matters: two seats are neighbours, and so few cards are left only after a beaten bout.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from random import Random

from cardhall.games.bots.network import ONE
from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.durak import rules
from cardhall.games.durak.bots.memory import Memory, sample_world
from cardhall.games.durak.cards import PRICES, beats
from cardhall.games.durak.deal import MOST_ATTACKS, Deal
from cardhall.games.durak.moves import DurakMove

SMALL, LARGE, NODE_LIMIT = 8, 18, 12_000
"""An ending of up to 8 cards is always solved. In one of up to 18, moves are solved for 12,000 positions in all."""


class TooLarge(Exception):
    pass


def cards_in_play(deal: Deal) -> int:
    return sum(map(len, deal.hands)) + len(deal.table)


def solve(deal: Deal, seat: Seat, memory: Memory, moves: Sequence[DurakMove]) -> dict[DurakMove, int]:
    """Solves the moves of an ending. With no stock and one opponent, memory determines both hands."""
    if deal.stock or len(deal.still_in) > 2 or cards_in_play(deal) > LARGE:
        return {}
    return solve_open(sample_world(deal, seat, memory, Random(0)), seat, moves)


def solve_open(deal: Deal, seat: Seat, moves: Sequence[DurakMove]) -> dict[DurakMove, int]:
    """Returns the values of as many of the moves as the limit allows, from the first. Both hands must be face up."""
    solver, values = Solver(deal), {}
    with suppress(TooLarge):
        for move in moves:
            values[move] = solver.value(rules.apply(deal, seat, move), seat)
    return values


def bounded_by_proof(deal: Deal, seat: Seat, memory: Memory, values: dict[DurakMove, float]) -> dict[DurakMove, float]:
    """Corrects the network's values in a solved ending, and lists the moves in the network's order, which breaks ties.

    Between moves that do not win, the network's estimate still counts, since most opponents can be led astray.
    """
    moves = sorted(values, key=values.__getitem__, reverse=True)
    if not (solved := solve(deal, seat, memory, moves)):
        return values
    others = len(deal.hands) - 1
    draw = -sum(deal.scores) / others
    loss, win = draw - 1 / others, draw + 1
    bounds = {1: (win, win), 0: (draw, win - 1 / ONE), -1: (loss, draw - 1 / ONE), None: (loss, win - 1 / ONE)}
    return {move: sorted((values[move], *bounds[solved.get(move)]))[1] for move in moves}


@cache
def relations(trumps: str) -> tuple[dict[int, int], dict[int, int]]:
    """Returns two maps from a card's bit: to the cards that beat it, and to the cards of its rank."""
    bit = {card: 1 << price for card, price in PRICES[trumps].items()}
    beaters = {bit[card]: sum(bit[other] for other in bit if beats(other, card, trumps)) for card in bit}
    return beaters, {bit[card]: sum(bit[other] for other in bit if other[0] == card[0]) for card in bit}


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card


class Solver:
    def __init__(self, deal: Deal) -> None:
        self.prices, self.may_transfer = PRICES[deal.trumps], deal.options.transfer
        self.beaters, self.twins = relations(deal.trumps)
        self.nodes_left = float("inf") if cards_in_play(deal) <= SMALL else NODE_LIMIT
        self.values, self.open, self.repeats = dict[tuple[int, int], int](), set[tuple[int, int]](), 0

    def bits(self, cards: Cards) -> int:
        return sum(1 << self.prices[card] for card in cards)

    def value(self, deal: Deal, seat: Seat) -> int:
        if deal.ending:
            return 0 if deal.ending != "fool" else 1 if seat in deal.out else -1
        attacker, defender = self.bits(deal.hands[deal.attacker]), self.bits(deal.hands[deal.defender])
        table, room = self.bits(deal.table), deal.limit - len(deal.attacks)
        ranks = sum({self.twins[card] for card in each(table)})
        if not table:
            value = self.lead(attacker, defender)
        elif deal.turn == deal.defender:
            value = self.answer(attacker, defender, table, ranks, room, self.bits(deal.unbeaten))
        else:
            value = self.throw(attacker, defender, table, ranks, room, deal.taking)
        return value if deal.turn == seat else -value

    def lead(self, attacker: int, defender: int) -> int:
        if not attacker or not defender:
            return bool(defender) - bool(attacker)
        if (key := (attacker, defender)) in self.values:
            return self.values[key]
        if key in self.open:  # Transfers can repeat a position, which counts as a draw.
            self.repeats += 1
            return 0
        self.open.add(key)
        best, repeats, room = -1, self.repeats, min(MOST_ATTACKS, defender.bit_count()) - 1
        for card in each(attacker):
            if (best := max(best, -self.answer(attacker ^ card, defender, card, self.twins[card], room, card))) == 1:
                break
        self.open.remove(key)
        if best or repeats == self.repeats:  # A draw by repetition holds only for the line that led here.
            self.values[key] = best
        return best

    def answer(self, attacker: int, defender: int, table: int, ranks: int, room: int, unbeaten: int) -> int:
        self.nodes_left -= 1
        if self.nodes_left < 0:
            raise TooLarge
        best, attack = -1, unbeaten & -unbeaten
        for card in each(defender & self.beaters[attack]):
            after = attacker, defender ^ card, table | card, ranks | self.twins[card], room
            value = -self.throw(*after, False) if attack == unbeaten else self.answer(*after, unbeaten ^ attack)
            if (best := max(best, value)) == 1:
                return best
        if self.may_transfer and table == unbeaten:
            new_room = min(MOST_ATTACKS, attacker.bit_count()) - table.bit_count() - 1
            for card in each(defender & ranks if new_room >= 0 else 0):
                value = -self.answer(defender ^ card, attacker, table | card, ranks, new_room, table | card)
                if (best := max(best, value)) == 1:
                    return best
        return max(best, -self.throw(attacker, defender, table, ranks, room, True))

    def throw(self, attacker: int, defender: int, table: int, ranks: int, room: int, taking: bool) -> int:
        best = -1
        for card in each(attacker & ranks if room else 0):
            after = attacker ^ card, defender, table | card, ranks, room - 1
            if (best := max(best, self.throw(*after, True) if taking else -self.answer(*after, card))) == 1:
                return best
        return max(best, self.lead(attacker, defender | table) if taking else -self.lead(defender, attacker))
