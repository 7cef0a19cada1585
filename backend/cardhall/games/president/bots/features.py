"""Hard's input features for the trick and for the hand that each move leaves, each scaled to about 1.

Suits do not count, so a hand here is how many cards it has at each height.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import comb, exp

from cardhall.games.bots.network import Candidates, Features
from cardhall.games.core.cards import Card, Cards, in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank, clockwise
from cardhall.games.president.bots.memory import TOP_HEIGHT, Memory
from cardhall.games.president.deal import HEIGHT, RANK_ORDER, Deal, low_to_high
from cardhall.games.president.moves import PASS, PresidentMove, giving, playing

LOWEST_GIVEN = 7
"""Only this many of the lowest cards are considered for giving back."""
PASS_DISCOUNT = 0.25
"""Multiplies the chance that a seat holds a play, if it has passed when it could have made that play."""


def distinct_moves(deal: Deal, seat: Seat) -> list[PresidentMove]:
    """Lists one move for each choice of ranks."""
    hand, top = deal.hands[seat], deal.top
    if tribute := deal.unanswered:
        gifts = combinations(low_to_high(hand)[:LOWEST_GIVEN], len(tribute.cards))
        return [*{tuple(card[0] for card in cards): giving(in_pack_order(cards)) for cards in gifts}.values()]
    plays: list[PresidentMove] = [
        playing(cards[:count])
        for rank, cards in by_rank(hand).items()
        for count in range(1, len(cards) + 1)
        if not top or (count == len(top) and HEIGHT[rank] > HEIGHT[top[0][0]])
    ]
    return [*plays, PASS] if top else plays


def counted(cards: Iterable[Card]) -> list[int]:
    counts = [0] * len(RANK_ORDER)
    for card in cards:
        counts[HEIGHT[card[0]]] += 1
    return counts


@cache
def holding_chances(size: int, among: int) -> list[list[float]]:
    """Returns the chance that a hand holds at least 0 to 4 cards of a rank, by how many of them are unseen."""

    def exactly(held: int, copies: int) -> float:
        possible = held <= size and copies <= among
        return comb(copies, held) * comb(among - copies, size - held) / comb(among, size) if possible else 0

    return [[sum(exactly(held, copies) for held in range(least, 5)) for least in range(5)] for copies in range(5)]


def expected_beaters(deal: Deal, others: list[Seat], outstanding: list[int], memory: Memory) -> list[list[float]]:
    """Returns, by size and height of a play, the expected number of groups in other hands that beat it."""
    seats = [(holding_chances(len(deal.hands[seat]), sum(outstanding)), memory.passed_on[seat]) for seat in others]
    table = [[0.0] * len(RANK_ORDER) for _ in range(5)]
    for size in (1, 2, 3, 4):
        expected = 0.0
        for height in range(TOP_HEIGHT, 0, -1):
            if (copies := outstanding[height]) >= size:
                for chances, passed_on in seats:
                    expected += chances[copies][size] * (PASS_DISCOUNT if height > passed_on[size] else 1)
            table[size][height - 1] = expected
    return table


def candidates(deal: Deal, seat: Seat, memory: Memory) -> Candidates[PresidentMove]:
    moves, hand, top = distinct_moves(deal, seat), deal.hands[seat], deal.top
    if len(moves) == 1:
        return Candidates([], moves, [[]])
    others = [other for other in clockwise(seat + 1, len(deal.hands))[:-1] if deal.hands[other]]
    own, outstanding = counted(hand), counted(memory.unplayed.difference(hand))
    threats, sizes = expected_beaters(deal, others, outstanding, memory), [len(deal.hands[other]) for other in others]
    top_seat = deal.trick[-1].seat if top else seat
    situation = [
        *(not top, bool(deal.unanswered), len(top) / 2, deal.pass_is_final, len(others) / 3, len(others) == 1),
        *(len(hand) / 8, sum(sizes) / len(sizes) / 8, min(sizes) / 6, min(sizes) == 1, min(sizes) == 2),
        *(min(sizes[0], 6) / 3, min(sizes[-1], 6) / 3, min(len(deal.hands[top_seat]), 6) / 3),
        (seat - top_seat) % len(deal.hands) / len(deal.hands),
        1 - exp(-threats[len(top)][HEIGHT[top[0][0]]]) if top else 0,
        outstanding[TOP_HEIGHT] / 2,
        sum(height * count for height, count in enumerate(outstanding)) / sum(outstanding) / 6 - 1,
        *hand_features(own, threats),
    ]
    cards = [() if move.type == "pass" else move.cards for move in moves]
    return Candidates(situation, moves, [move_features(each, own, threats) for each in cards])


def move_features(cards: Cards, own: list[int], threats: list[list[float]]) -> Features:
    if not cards:
        return [1, *[0] * 9, *hand_features(own, threats)]
    rest = list(own)
    for card in cards:
        rest[HEIGHT[card[0]]] -= 1
    height = HEIGHT[cards[-1][0]]
    threat, below = threats[len(cards)][height], sum(map(bool, rest[:height]))
    return [
        *(0, height / 6 - 1, len(cards) / 2, bool(rest[height]), rest[height] == 1, not threat, exp(-threat)),
        *(min(threat, 12) / 6, min(below, 4) / 2, not any(rest)),
        *hand_features(rest, threats),
    ]


def hand_features(counts: list[int], threats: list[list[float]]) -> Features:
    """Measures how easily each group is beaten, since a hand needs winners to regain the lead for its losers."""
    groups = [(height, count) for height, count in enumerate(counts) if count]
    risks = sorted((threats[count][height] for height, count in groups), reverse=True)
    worst, second, third = (1 - exp(-risk) for risk in (*risks, 0, 0, 0)[:3])
    return [
        *(len(groups) / 4, len(groups) == 1, worst, second, third),
        sum(min(risk, 12) for risk in risks) / 16,
        sum(exp(-risk) for risk in risks) / 2,
        sum(count * exp(-threats[1][height] / 2) for height, count in groups) / 2,
        sum(min(threats[1][height], 12) for height, count in groups if count == 1) / 12,
        sum(count > 1 for _, count in groups) / 2,
        *((groups[0][0] / 6, groups[-1][0] / 6 - 1) if groups else (2, 1)),
    ]
