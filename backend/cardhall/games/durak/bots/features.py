"""Hard's input features for the table and for each move. `training/durak/features.h` repeats them in C.

A card here is a number: 9 times its suit plus its height, with the suits turned so that trumps come last.
"""

from itertools import accumulate
from operator import mul, sub

from cardhall.games.bots.features import Features, at_least, one_hot, plausibility, share_cards, watched
from cardhall.games.bots.network import Candidates
from cardhall.games.core.cards import SUITS
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import clockwise
from cardhall.games.durak.bots.memory import Memory
from cardhall.games.durak.cards import BEATERS, DECK, HEIGHT
from cardhall.games.durak.deal import HAND_SIZE, Deal
from cardhall.games.durak.moves import DurakMove

HEIGHTS, TRUMPS = 9, 27
NUMBERS = {
    trumps: {card: (SUITS.index(card[1]) - turn - 1) % len(SUITS) * HEIGHTS + HEIGHT[card] for card in DECK}
    for turn, trumps in enumerate(SUITS)
}
COSTS = [number % HEIGHTS + HEIGHTS * (number >= TRUMPS) for number in range(len(DECK))]
KINDS = {"defend": 3, "transfer": 4, "take": 5, "pass": 6}
OPPONENT_FEATURES, CARD_FEATURES = 15, 27


def candidates(deal: Deal, seat: Seat, memory: Memory, moves: list[DurakMove]) -> Candidates[DurakMove]:
    builder = FeatureBuilder(deal, seat, memory)
    return Candidates(builder.situation(), moves, list(map(builder.features, moves)))


def locate_cards(deal: Deal, seat: Seat, memory: Memory, others: list[Seat]) -> list[Features]:
    """Returns the chance of each card being in each of the other hands, and then in the stock."""
    number, unseen = NUMBERS[deal.trumps], sorted(memory.unseen(deal, seat))
    sizes, weights = [len(deal.hands[other]) - len(memory.held[other]) for other in others], []
    for other, hidden in zip(others, sizes, strict=True):
        drawn, lacked = len(deal.hands[other]) - HAND_SIZE + memory.outflow[other], memory.lacked[other]
        weights.append([plausibility(hidden, drawn - lacked[card]) if card in lacked else hidden for card in unseen])
    ones = [1.0] * len(unseen)
    shares, planes = share_cards([*weights, ones], [*sizes, len(deal.stock[:-1])], ones), []
    for row, known in zip(shares, [*(memory.held[other] for other in others), deal.stock[-1:]], strict=True):
        planes.append([0.0] * len(DECK))
        for card, chance in (*zip(unseen, row, strict=True), *dict.fromkeys(known, 1).items()):
            planes[-1][number[card]] = chance
    return planes


def by_suit(chances: Features) -> list[Features]:
    return [chances[start : start + HEIGHTS] for start in range(0, len(DECK), HEIGHTS)]


def folded(chances: Features) -> Features:
    """Sums the plain suits, height by height, and keeps the trumps apart."""
    return [*map(sum, zip(*by_suit(chances)[:-1], strict=True)), *chances[TRUMPS:]]


def from_height(chances: Features) -> list[Features]:
    """Returns, by suit and height, the expected number of cards of at least that height."""
    return [list(accumulate(suit[::-1], initial=0.0))[::-1] for suit in by_suit(chances)]


class FeatureBuilder:
    def __init__(self, deal: Deal, seat: Seat, memory: Memory) -> None:
        self.deal, self.seat, self.memory, self.number = deal, seat, memory, NUMBERS[deal.trumps]
        self.hand, self.table = ({self.number[card] for card in cards} for cards in (deal.hands[seat], deal.table))
        self.others = [other for other in clockwise(seat, len(deal.hands))[1:] if other not in deal.out]
        self.target = self.others[0] if seat == deal.defender else deal.defender
        """Who would have to beat a card that the seat attacked or transferred with."""
        *hands, self.stock = locate_cards(deal, seat, memory, self.others)
        self.chances = dict(zip(self.others, hands, strict=True))
        self.held: Features = list(map(sum, zip(*hands, strict=True)))
        in_bout = [self.chances[other] for other in self.others if other in (deal.defender, *deal.throwers)]
        self.in_reach: Features = list(map(sum, zip(*in_bout, strict=True)))
        """By card, the chance that another seat holds it and takes part in this bout."""
        self.above = from_height(self.held), from_height(self.stock)
        lacks = [
            list(accumulate((1 - chance for chance in suit[::-1]), mul, initial=1.0))
            for suit in by_suit(self.chances[self.target])
        ]
        self.unanswered = [chance for suit in lacks for chance in suit[-2::-1]]
        """By card, the chance that the target has no higher one of its suit."""
        self.no_trump = lacks[-1][-1]

    def situation(self) -> Features:
        deal, stock, target = self.deal, len(self.deal.stock), self.chances[self.target]
        return [
            *(self.seat == deal.attacker, deal.taking, deal.options.transfer, stock / 12),
            *(HEIGHT[deal.trump] / 8 if stock else 0, len(deal.hands[self.target]) / 6),
            *one_hot(len(deal.hands) - 2, 5),
            *one_hot(len(self.others) - 1, 5),
            *one_hot(deal.limit - len(deal.attacks), 7),
            *at_least(stock, 1, 2, 3, 4, 5, 7, 10, 14, 19),
            *(feature for other in watched(self.others) for feature in self.opponent_features(other)),
            *(*folded(target), *folded(list(map(sub, self.held, target))), *folded(self.stock)),
        ]

    def opponent_features(self, seat: Seat | None) -> Features:
        if seat is None:
            return [0] * OPPONENT_FEATURES
        deal, chances, size = self.deal, self.chances[seat], len(self.deal.hands[seat])
        return [
            *(seat == deal.defender, seat == deal.attacker, seat in deal.passed, size / 6),
            *(len(self.memory.held[seat]) / 6, sum(chances[TRUMPS:]) / 2),
            sum(map(mul, chances, COSTS)) / max(1, size) / 6,
            *at_least(size, 1, 2, 3, 4, 5, 6, 7, 9),
        ]

    def features(self, move: DurakMove) -> Features:
        """Describes the move, and the hand and the table as they would be after it."""
        played = set[int]() if move.type == "take" or move.type == "pass" else {self.number[move.card]}
        hand = self.hand | self.table if move.type == "take" else self.hand - played
        tops = [0] * len(SUITS)  # Each is one more than the height of the suit's highest card.
        for card in sorted(hand):
            tops[card // HEIGHTS] = card % HEIGHTS + 1
        return [
            *one_hot(KINDS.get(move.type, bool(self.table) + self.deal.taking), 7),
            *self.card_features(move, hand),
            *self.hand_features(hand, tops),
            *self.table_features(self.table | played, hand, tops),
        ]

    def card_features(self, move: DurakMove, hand: set[int]) -> Features:
        if move.type == "take" or move.type == "pass":
            return [0] * CARD_FEATURES
        deal, card, target = self.deal, self.number[move.card], self.chances[self.target]
        height, attacks = card % HEIGHTS, move.type != "defend" and not deal.taking
        higher, unanswered = range(card + 1, card - height + HEIGHTS), attacks * self.unanswered[card]
        own_heights, rest = {own % HEIGHTS for own in hand if own < TRUMPS}, set(deal.hands[self.seat]) - {move.card}
        left = set(deal.unbeaten) - {move.against} if move.type == "defend" else ()
        return [
            *one_hot(COSTS[card], 2 * HEIGHTS),
            *(COSTS[card] / 9, unanswered, unanswered * (self.no_trump if card < TRUMPS else 1)),
            attacks * sum(target[other] for other in higher) / 2,
            attacks * sum(target[other] for other in higher if other % HEIGHTS in own_heights),
            *(sum(target[height:TRUMPS:HEIGHTS]), target[TRUMPS + height]),
            all(other % HEIGHTS != height for other in self.table),
            any(rest.isdisjoint(BEATERS[deal.trumps][attack]) for attack in left),
        ]

    def hand_features(self, hand: set[int], tops: list[int]) -> Features:
        counts, lengths, safe, size = [0] * 2 * HEIGHTS, [0] * len(SUITS), [0.0, 0.0], len(hand)
        for card in sorted(hand):
            counts[COSTS[card]] += 1
            lengths[card // HEIGHTS] += 1
            safe[card >= TRUMPS] += self.unanswered[card]
        plain, heights = counts[:HEIGHTS], len({card % HEIGHTS for card in hand})
        plain_heights = HEIGHTS - plain.count(0)
        features: Features = [count >= least for least in (1, 2, 3) for count in plain]
        features += [
            *counts[HEIGHTS:],
            *at_least(size, 1, 2, 3, 4, 5, 6, 7, 9, 12),
            *at_least(lengths[-1], 1, 2, 3, 4),
            *(size / 6, heights / 4, plain_heights / 4, heights == 1, plain_heights <= 1),
            sum(COSTS[card] for card in hand) / max(1, size) / 6,
            *(safe[0] / 2, safe[0] * self.no_trump / 2, safe[1]),
            min(len(self.deal.stock), max(0, HAND_SIZE - size)) / 2,
        ]
        for above in self.above:
            *higher, higher_trumps = (suit[top] for suit, top in zip(above, tops, strict=True))
            features += [sum(higher) / 4, higher_trumps / 2]
        for top, length in sorted(zip(tops[:-1], lengths[:-1], strict=True)):
            features += [top / 9, length / 2, not length]
        return features

    def table_features(self, table: set[int], hand: set[int], tops: list[int]) -> Features:
        """Says what the table holds, and what could be thrown in by the others and by the seat."""
        heights, own = sorted({card % HEIGHTS for card in table}), hand - table
        thrown, unbeatable, throwable = [0.0, 0.0], [0.0, 0.0], [0, 0]
        for height in heights:
            for suit, top in enumerate(tops):
                card = suit * HEIGHTS + height
                thrown[card >= TRUMPS] += self.in_reach[card]
                unbeatable[card >= TRUMPS] += self.in_reach[card] * (height >= top)
                throwable[card >= TRUMPS] += card in own
        return [
            *(len(table) / 4, sum(COSTS[card] for card in table) / 30, sum(card >= TRUMPS for card in table)),
            *(len(heights) / 3, thrown[0] / 2, thrown[1], *unbeatable, *throwable, sum(throwable) == len(own)),
        ]
