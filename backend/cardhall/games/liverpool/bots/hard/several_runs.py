"""The network evaluates only one run. Where a contract has more, all but the weakest are fixed here."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import prod
from typing import NamedTuple

from cardhall.games.core.cards import SUITS, Cards
from cardhall.games.liverpool.bots.memory import HELD, Memory
from cardhall.games.liverpool.melds import HEIGHT, HIGH_LADDERS

Heights = tuple[int, ...]


class Piece(NamedTuple):
    """The cards held of one run."""

    held: int
    chance: int
    suit: str
    cards: Cards
    holes: frozenset[int]
    """The missing places in all the stretches that contain these cards."""


class Way(NamedTuple):
    held: int
    chance: int
    pieces: tuple[Piece, ...]


def settled_runs(cards: Cards, memory: Memory) -> list[Piece]:
    contract, by_suit = memory.contract, {}
    for suit in SUITS:
        heights = tuple(sorted([HEIGHT[card] for card in cards if card[1] == suit]))
        by_suit[suit] = likeliest(suit, heights, memory.odds_by_suit[suit], contract.runs, contract.run_size)

    def merit(shares: tuple[tuple[str, int], ...]) -> tuple[int, int]:
        held, chance = 0, 1
        for suit, runs in shares:
            way = by_suit[suit][runs]
            held, chance = held + way.held, chance * way.chance
        return held, chance

    pieces = [piece for suit, runs in max(SHARES[contract.runs], key=merit) for piece in by_suit[suit][runs].pieces]
    pieces.remove(min(pieces, key=lambda piece: piece[:2]))
    return pieces


# This lists, by the number of runs, each way to share them among the suits.
SHARES = {
    runs: [
        tuple((suit, suits.count(suit)) for suit in dict.fromkeys(suits))
        for suits in combinations_with_replacement(SUITS, runs)
    ]
    for runs in (2, 3)
}


@lru_cache(maxsize=2048)
def likeliest(suit: str, heights: Heights, odds: tuple[int, ...], runs: int, size: int) -> dict[int, Way]:
    """Returns, for each number of runs in this suit, the likeliest of the ways that use the most cards."""
    found = {}
    for count in range(1, runs + 1):
        ways = (
            [piece_of(suit, run, odds, size) for run in way[::-1]] for way in fullest(heights, count, size, len(odds))
        )
        pieces = max(ways, key=lambda way: prod(piece.chance for piece in way))
        found[count] = Way(sum(piece.held for piece in pieces), prod(piece.chance for piece in pieces), tuple(pieces))
    return found


@lru_cache(maxsize=4096)
def piece_of(suit: str, run: int, odds: tuple[int, ...], size: int) -> Piece:
    """`run` has a bit for each place held."""
    places = {place for place in range(len(odds)) if run >> place & 1}
    stretches = (range(low, low + size) for low in range(len(odds) - size + 1))
    holding = [stretch for stretch in stretches if places.issubset(stretch)]
    chance = sum(prod(HELD if place in places else odds[place] for place in stretch) for stretch in holding)
    cards = tuple(HIGH_LADDERS[suit][place] for place in places)
    return Piece(len(places), chance, suit, cards, frozenset().union(*holding) - places)


@lru_cache(maxsize=16384)
def fullest(heights: Heights, runs: int, size: int, top: int) -> list[tuple[int, ...]]:
    """Returns the ways in which that many runs use the most of these cards, as bitmasks. A suit has `top` places."""
    if not runs or not heights:
        return [(0,) * runs]
    held, ways = sum(1 << place for place in range(top) if place % 13 in heights), set[tuple[int, ...]]()
    for run in {held & (1 << size) - 1 << low for low in range(top - size + 1)} - {0}:
        left = list(heights)
        for place in range(top):
            if run >> place & 1:
                left.remove(place % 13)
        ways.update(tuple(sorted((run, *rest), reverse=True)) for rest in fullest(tuple(left), runs - 1, size, top))
    most = max(sum(map(int.bit_count, way)) for way in ways)
    return sorted((way for way in ways if sum(map(int.bit_count, way)) == most), reverse=True)
