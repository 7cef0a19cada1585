"""Perfect play for the last two seats once the stock is gone, when each knows the other's cards.

A set of cards is a bitmask, cheapest card lowest. A value is 1, 0 or -1: the seat to move wins, draws or loses.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.durak import rules
from cardhall.games.durak.bots.memory import Memory, sample_world
from cardhall.games.durak.cards import PRICES, beats
from cardhall.games.durak.deal import MOST_ATTACKS, Deal
from cardhall.games.durak.moves import DurakMove

SMALL, LARGE, NODE_LIMIT = 8, 12, 4000
"""An ending of up to 8 cards is always solved. One of up to 12 is, if that takes at most 4,000 positions."""


class TooLarge(Exception):
    pass


def cards_in_play(deal: Deal) -> int:
    return sum(map(len, deal.hands)) + len(deal.table)


def is_ending(deal: Deal) -> bool:
    return not deal.stock and len(deal.still_in) == 2 and cards_in_play(deal) <= LARGE


def solve(deal: Deal, seat: Seat, memory: Memory, moves: Sequence[DurakMove]) -> tuple[DurakMove, int] | None:
    """Solves the deal if it is a small ending. With no stock and one opponent, memory determines both hands."""
    return best_move(sample_world(deal, seat, memory, Random(0)), seat, moves) if is_ending(deal) else None


def best_move(deal: Deal, seat: Seat, moves: Sequence[DurakMove]) -> tuple[DurakMove, int] | None:
    """Returns the first best move and its value, or None if the search is too large. Both hands must be face up."""
    solver, best = Solver(deal), (moves[0], -1)
    try:
        for move in moves:
            if (value := solver.value(rules.apply(deal, seat, move), seat)) > best[1]:
                best = move, value
            if value == 1:
                break
    except TooLarge:
        return None
    return best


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
        self.prices, self.may_transfer = PRICES[deal.trumps], deal.may_transfer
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
