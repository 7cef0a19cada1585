"""The network knows one run. Where a contract has more, all but the weakest are taken as settled."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import prod
from typing import NamedTuple

from cardhall.games.cards import SUITS, Cards
from cardhall.games.liverpool.hard.memory import HELD, Memory
from cardhall.games.liverpool.melds import HEIGHT, ladders

Heights = tuple[int, ...]


class Piece(NamedTuple):
    """The cards held of one run."""

    held: int
    chance: int
    suit: str
    places: Heights
    holes: frozenset[int]
    """The places that any of the stretches which hold it lack."""


def settled_runs(cards: Cards, memory: Memory) -> list[Piece]:
    contract = memory.contract
    by_suit = {}
    for suit in SUITS:
        heights = tuple(sorted([HEIGHT[card] for card in cards if card[1] == suit]))
        by_suit[suit] = likeliest(suit, heights, memory.odds_by_suit[suit], contract.runs, contract.run_size)

    def merit(suits: tuple[str, ...]) -> tuple[int, int]:
        count, chance = 0, 1
        for suit in set(suits):
            more, odds, _ = by_suit[suit][suits.count(suit) - 1]
            count, chance = count + more, chance * odds
        return count, chance

    suits = max(combinations_with_replacement(SUITS, contract.runs), key=merit)
    return sorted(piece for suit in dict.fromkeys(suits) for piece in by_suit[suit][suits.count(suit) - 1][2])[1:]


def cards_of(piece: Piece) -> Cards:
    return tuple(ladders(high_aces=True)[piece.suit][place] for place in piece.places)


@lru_cache(maxsize=2048)
def likeliest(
    suit: str, heights: Heights, odds: tuple[int, ...], runs: int, size: int
) -> list[tuple[int, int, list[Piece]]]:
    """For one run in this suit, for two and so on: the most cards that they can use, their chance, and the pieces."""
    found = []
    for count in range(1, runs + 1):
        ways = (
            [piece_of(suit, places, odds, size) for places in way] for way in fullest(heights, count, size, len(odds))
        )
        pieces = max(ways, key=lambda way: prod(piece.chance for piece in way))
        found.append((sum(piece.held for piece in pieces), prod(piece.chance for piece in pieces), pieces))
    return found


@lru_cache(maxsize=4096)
def piece_of(suit: str, places: Heights, odds: tuple[int, ...], size: int) -> Piece:
    stretches = [range(low, low + size) for low in range(len(odds) - size + 1)]
    holding = [stretch for stretch in stretches if all(place in stretch for place in places)]
    chance = sum(prod(HELD if place in places else odds[place] for place in stretch) for stretch in holding)
    return Piece(len(places), chance, suit, places, frozenset().union(*holding).difference(places))


@lru_cache(maxsize=16384)
def fullest(heights: Heights, runs: int, size: int, top: int) -> tuple[tuple[Heights, ...], ...]:
    """The ways in which that many runs use the most of these cards. `top` is how many places the suit has."""
    if not runs or not heights:
        return (((),) * runs,)
    ways = set[tuple[Heights, ...]]()
    for places in {tuple(at for at in range(low, low + size) if at % 13 in heights) for low in range(top - size + 1)}:
        left = list(heights)
        for place in places:
            left.remove(place % 13)
        ways.update(tuple(sorted((places, *rest))) for rest in fullest(tuple(left), runs - 1, size, top))
    most = max(sum(map(len, way)) for way in ways)
    return tuple(sorted(way for way in ways if sum(map(len, way)) == most))[:12]
