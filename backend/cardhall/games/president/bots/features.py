"""Hard's input features for the trick and for each move. `training/president/features.h` repeats them in C.

Suits do not count, so a hand here is how many cards it has at each height.
"""

from collections.abc import Iterable
from itertools import combinations

from cardhall.games.bots.features import Features, at_least, one_hot, share_cards, watched
from cardhall.games.bots.network import Candidates
from cardhall.games.core.cards import Card, in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank, clockwise
from cardhall.games.president.bots.memory import TOP_HEIGHT, Memory
from cardhall.games.president.deal import HEIGHT, RANK_ORDER, Deal, least_height, low_to_high
from cardhall.games.president.moves import PASS, PresidentMove, giving, playing

HEIGHTS, SIZES = len(RANK_ORDER), (1, 2, 3, 4)
OPPONENT_FEATURES, TOP_FEATURES = 12 + HEIGHTS, 13 + HEIGHTS
# These multiply the chance that a seat holds a card, and a group, of a rank that it has skipped.
SKIPPED_SINGLE, SKIPPED_PAIR, SKIPPED_GROUP = 0.2, 0.7, 0.25

Beaters = list[Features]
"""By size and height of a play, the expected number of groups that could top it."""


def distinct_moves(deal: Deal, seat: Seat) -> list[PresidentMove]:
    """Lists one move for each choice of ranks, from the lowest."""
    hand, top = low_to_high(deal.hands[seat]), deal.top
    if tribute := deal.unanswered:
        gifts = dict[str, PresidentMove]()
        for cards in combinations(hand, len(tribute.cards)):
            gifts.setdefault("".join(card[0] for card in cards), giving(in_pack_order(cards)))
        return list(gifts.values())
    plays: list[PresidentMove] = [
        playing(cards[:count])
        for rank, cards in by_rank(hand).items()
        for count in range(1, len(cards) + 1)
        if not top or (count == len(top) and HEIGHT[rank] >= least_height(deal.options, top))
    ]
    return [*plays, PASS] if top else plays


def candidates(deal: Deal, seat: Seat, memory: Memory, moves: list[PresidentMove]) -> Candidates[PresidentMove]:
    builder = FeatureBuilder(deal, seat, memory)
    return Candidates(builder.situation(), moves, list(map(builder.features, moves)))


def counted(cards: Iterable[Card]) -> list[int]:
    counts = [0] * HEIGHTS
    for card in cards:
        counts[HEIGHT[card[0]]] += 1
    return counts


def risk_of(beaters: float) -> float:
    """Estimates the chance that a play is topped, given the expected number of groups that could do so."""
    return beaters / (beaters + 0.7)


class FeatureBuilder:
    def __init__(self, deal: Deal, seat: Seat, memory: Memory) -> None:
        self.deal, self.seat, self.memory, self.own = deal, seat, memory, counted(deal.hands[seat])
        self.others = [other for other in clockwise(seat, len(deal.hands))[1:] if deal.hands[other]]
        outstanding = memory.unplayed.difference(deal.hands[seat])
        self.outstanding, copies = counted(outstanding), counted(outstanding - memory.handed_over)
        known = [counted(memory.handed_over if other == memory.partner else ()) for other in self.others]
        sizes = [len(deal.hands[other]) - sum(sure) for other, sure in zip(self.others, known, strict=True)]
        weights = [[self.weight_of(other, height) for height in range(HEIGHTS)] for other in self.others]
        self.held, self.beaters = dict[Seat, Features](), dict[Seat, Beaters]()
        for other, sure, shares in zip(self.others, known, share_cards(weights, sizes, copies), strict=True):
            self.held[other] = [count + share for count, share in zip(sure, shares, strict=True)]
            self.beaters[other] = self.count_beaters(other, sure, shares, copies)
        by_size = zip(*self.beaters.values(), strict=True)
        self.threats: Beaters = [list(map(sum, zip(*rows, strict=True))) for rows in by_size]

    def weight_of(self, other: Seat, height: int) -> float:
        """Weighs the chance that the seat holds a card of that height, from its play and its part in the exchange."""
        skipped, nearness = self.memory.skipped[other], 0.5 ** (TOP_HEIGHT - height)
        weight = (SKIPPED_SINGLE if height in skipped[1] else 1) * (SKIPPED_PAIR if height in skipped[2] else 1)
        for giver, receiver, cards in self.deal.tributes:
            if receiver == other:
                weight *= 1 + nearness
            elif giver == other and receiver != self.seat:
                weight *= 1 - 0.97 * nearness
            elif giver == other and height > min(HEIGHT[card[0]] for card in cards):
                weight *= 0.001
        return weight

    def count_beaters(self, other: Seat, sure: list[int], shares: Features, copies: list[int]) -> Beaters:
        at_or_above, skipped = [[0.0] * (HEIGHTS + 1) for _ in range(5)], self.memory.skipped[other]
        for height in range(TOP_HEIGHT, -1, -1):
            # Each of these is the chance that the seat holds at least that many of the rank.
            tails = [float(least <= sure[height]) for least in range(5)]
            for _ in range(copies[height]):
                for least in (4, 3, 2, 1):
                    tails[least] += shares[height] / copies[height] * (tails[least - 1] - tails[least])
            for size in SIZES[: len(self.deal.hands[other])]:
                discount = SKIPPED_GROUP if size > 1 and height in skipped[size] else 1
                at_or_above[size][height] = at_or_above[size][height + 1] + discount * tails[size]
        return [row[1:] if self.deal.options.equal == "no" else [*row[:TOP_HEIGHT], 0.0] for row in at_or_above]

    def situation(self) -> Features:
        deal, sizes = self.deal, [len(self.deal.hands[other]) for other in self.others]
        return [
            *(
                bool(deal.unanswered),
                deal.options.pass_is_final,
                bool(deal.top) and not deal.hands[deal.trick[-1].seat],
            ),
            *(min(sizes) / 6, min(sizes) == 1, max(sizes) / 8),
            *(*one_hot(len(deal.hands) - 3, 4), *one_hot(len(sizes) - 1, 5), *one_hot(len(deal.top), 5)),
            *(feature for other in watched(self.others) for feature in self.opponent_features(other)),
            *(count / 3 for count in self.outstanding),
        ]

    def opponent_features(self, seat: Seat | None) -> Features:
        if seat is None:
            return [0] * OPPONENT_FEATURES
        deal, size = self.deal, len(self.deal.hands[seat])
        return [
            *(size / 8, seat in deal.passed, bool(deal.top) and seat == deal.trick[-1].seat),
            *at_least(size, 1, 2, 3, 4, 5, 6, 8, 10, 12),
            *(count / 2 for count in self.held[seat]),
        ]

    def features(self, move: PresidentMove) -> Features:
        """Describes the move, the cards that would then be on top, and the hand that would be left."""
        none, rest = [0] * TOP_FEATURES, list(self.own)
        if move.type == "pass":
            top = self.top_features(len(self.deal.top), HEIGHT[self.deal.top[0][0]], self.deal.skipped)
            return [1, 0, 0, 0, 0, 0, *none, *top, *self.hand_features(rest)]
        heights, gives = sorted(HEIGHT[card[0]] for card in move.cards), move.type == "give"
        for height in heights:
            rest[height] -= 1
        return [
            *(0, bool(rest[height]), min(sum(map(bool, rest[:height])), 4) / 2),
            *(gives * height / 6, gives * heights[0] / 6, gives and heights.count(height) == 2),
            *(none if gives else self.top_features(len(heights), height, self.deal.skipped_by(self.seat, move.cards))),
            *none,
            *self.hand_features(rest),
        ]

    def top_features(self, size: int, height: int, skipped: Seat | None) -> Features:
        beaters = {other: self.beaters[other][size][height] for other in self.others if other != skipped}
        threat = sum(beaters.values())
        features = [*one_hot(height, HEIGHTS), *one_hot(size - 1, 4), not threat, risk_of(threat), min(threat, 12) / 6]
        for other in watched(self.others):
            risk = 0 if other is None else risk_of(beaters.get(other, 0))
            features += [risk, risk * (other is not None and len(self.deal.hands[other]) == size)]
        return features

    def hand_features(self, counts: list[int]) -> Features:
        """Measures how easily each group is beaten, since a hand needs winners to regain the lead for its losers."""
        groups = [(height, count) for height, count in enumerate(counts) if count]
        threats, singles = [self.threats[count][height] for height, count in groups], self.threats[1]
        risks, sure = sorted(map(risk_of, threats), reverse=True), threats.count(0)
        return [
            *(count == size for count in counts for size in SIZES),
            *at_least(len(groups), 1, 2, 3, 4, 5, 6, 8),
            *at_least(len(groups) - sure, 1, 2, 3, 4),
            *(sum(counts) / 8, len(groups) / 4, sure / 2, sum(min(threat, 12) for threat in threats) / 16),
            (len(risks) - sum(risks)) / 2,
            sum(count * (1 - risk_of(singles[height])) for height, count in groups) / 2,
            sum(min(singles[height], 12) for height, count in groups if count == 1) / 12,
            *(counts.count(1) / 3, counts.count(2) / 2, counts.count(3) + counts.count(4)),
            *(*risks, 0, 0, 0, 0)[:4],
            *(1 - risk for risk in (*risks[::-1], 1, 1, 1)[:3]),
        ]
