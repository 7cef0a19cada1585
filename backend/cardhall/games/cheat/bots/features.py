"""Hard's input features for the table and for each claim or answer. `training/cheat/features.h` repeats them in C.

A rank here is its place from the two up, and a set of cards is a count for each rank.
"""

from collections.abc import Iterable, Sequence

from cardhall.games.bots.features import TINY, Features, at_least, one_hot, share_cards, watched
from cardhall.games.bots.network import Candidates
from cardhall.games.cheat.bots.memory import Habits, Memory
from cardhall.games.cheat.bots.simple import COPIES
from cardhall.games.cheat.deal import Deal
from cardhall.games.cheat.moves import CheatClaim, CheatMove
from cardhall.games.core.cards import RANKS, Card
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import clockwise

PLACES = {rank: place for place, rank in enumerate(RANKS)}
RANK_FEATURES, CLAIM_FEATURES, CALL_FEATURES = 19, 45, 39
ALREADY_CLAIMED = 0.2
"""Multiplies the chance that a seat holds an untraced card of a rank that it has claimed before."""


def candidates(deal: Deal, seat: Seat, memory: Memory, moves: list[CheatMove]) -> Candidates[CheatMove]:
    builder = FeatureBuilder(deal, seat, memory)
    return Candidates(builder.situation(), moves, list(map(builder.features, moves)))


def counted(cards: Iterable[Card]) -> list[int]:
    counts = [0] * len(RANKS)
    for card in cards:
        counts[PLACES[card[0]]] += 1
    return counts


def turned(counts: Sequence[float], rank: int) -> Features:
    """Returns the counts from that rank on, so that index -1 is the rank below it."""
    return [*counts[rank % len(RANKS) :], *counts[: rank % len(RANKS)]]


def at_most(count: int, *steps: int) -> Features:
    return [count <= step for step in steps]


def pooled(habits: Sequence[Habits]) -> Habits:
    total = Habits()
    for each in habits:
        total.claims += each.claims
        total.cards_claimed += each.cards_claimed
        total.challenges += each.challenges
        total.wrong_challenges += each.wrong_challenges
        for several in (0, 1):
            total.checked[several] += each.checked[several]
            total.lies[several] += each.lies[several]
    return total


class FeatureBuilder:
    def __init__(self, deal: Deal, seat: Seat, memory: Memory) -> None:
        self.deal, self.seat, self.memory, self.hand = deal, seat, memory, counted(deal.hands[seat])
        self.others, self.pile = clockwise(seat, len(deal.hands))[1:], len(deal.pile)
        own = [card for claim in deal.claims if claim.seat == seat for card in claim.cards]
        self.seen, self.piled, false_cards = counted((*deal.hands[seat], *own)), [0.0] * len(RANKS), 0.0
        for claimer, rank, cards in deal.claims[:-1] if deal.asked else deal.claims:
            if claimer != seat:
                lies = len(cards) * memory.habits[claimer].lying(len(cards))
                self.piled[PLACES[rank]] += len(cards) - lies
                false_cards += lies
        self.traced = {other: self.traced_to(other) for other in self.others}
        self.loose = [
            max(0.01, COPIES - sum(counts)) for counts in zip(self.seen, self.piled, *self.traced.values(), strict=True)
        ]
        """By rank, about how many cards are in none of the places that the seat can name."""
        weights = [[ALREADY_CLAIMED if rank in memory.claimed[other] else 1 for rank in RANKS] for other in self.others]
        sizes = [max(0.1, len(deal.hands[other]) - sum(self.traced[other])) for other in self.others]
        shares = share_cards([*weights, [1] * len(RANKS)], [*sizes, false_cards], self.loose)
        self.held: dict[Seat, Features] = {
            other: list(map(sum, zip(self.traced[other], share, strict=True)))
            for other, share in zip(self.others, shares, strict=False)
        }

    def traced_to(self, other: Seat) -> Features:
        """Returns the cards that the seat is thought to have picked up, cut down to what it could still hold."""
        traced = self.memory.traced[other]
        counts = [min(traced.get(rank, 0), COPIES - seen) for rank, seen in zip(RANKS, self.seen, strict=True)]
        scale = min(1, len(self.deal.hands[other]) / max(TINY, sum(counts)))
        return [scale * count for count in counts]

    def situation(self) -> Features:
        deal, habits, sizes = self.deal, self.memory.habits, [len(self.deal.hands[other]) for other in self.others]
        features = [
            *(deal.ascending, deal.turns / 75, min(deal.turns, 12) / 12, deal.turns > 140),
            *(self.pile / 12, sum(sizes) / len(sizes) / 13),
            *(*one_hot(len(deal.hands) - 3, 4), *one_hot((self.seat - deal.turn) % len(deal.hands), 6)),
            *(*at_least(self.pile, 1, 3, 6, 10, 16), *at_most(min(sizes), 9, 6, 4, 3, 2, 1, 0)),
            *self.habit_features(pooled([habits[other] for other in self.others])),
            *self.habit_features(habits[self.seat]),
        ]
        for other in watched(self.others):
            if other is None:
                features += [0] * 7
            else:
                size, ranks = len(deal.hands[other]), sum(min(1, count) for count in self.held[other])
                features += [size / 13, ranks / 7, *at_most(size, 8, 5, 3, 2, 1)]
        return features

    def habit_features(self, habits: Habits) -> Features:
        turns = self.deal.turns + 2
        return [
            *(2 * habits.lying(1), 2 * habits.lying(2), habits.claim_size - 2),
            *(3 * habits.challenges / turns, 6 * habits.wrong_challenges / turns),
        ]

    def features(self, move: CheatMove) -> Features:
        if move.type == "claim":
            rest = counted(card for card in self.deal.hands[self.seat] if card not in move.cards)
            padding = [0] * (CALL_FEATURES + RANK_FEATURES)
            return [*self.claim_features(move), *padding, *self.hand_features(rest, PLACES[move.rank])]
        claimer, rank, cards = self.deal.claims[-1]
        elsewhere = self.rank_features(PLACES[rank], len(cards), claimer)
        if move.type == "call":
            answer = [*elsewhere, *self.call_features(), *[0] * RANK_FEATURES]
        else:
            answer = [*[0] * CALL_FEATURES, *elsewhere]
        return [*[0] * CLAIM_FEATURES, *answer, *self.hand_features(self.hand, PLACES[rank])]

    def rank_features(self, rank: int, count: int, claimer: Seat) -> Features:
        """Says where the cards of the claimed rank seem to be. Whoever holds too many knows that the claim is false."""
        others, seen = [other for other in self.others if other != claimer], self.seen[rank]
        held = [self.held[other][rank] for other in others]
        return [
            *(*one_hot(count - 1, 4), *one_hot(seen, 5)),
            *(max(held) / 2, max(self.traced[other][rank] for other in others) / 2, sum(held) / 2),
            sum(min(1, max(0, each + count - COPIES)) for each in held),
            *(min(1, max(0, max(held) + count - 3)), self.piled[rank] / 2, self.loose[rank] / 2),
            *(seen >= count, seen + count > COPIES, seen + count == COPIES),
        ]

    def claim_features(self, claim: CheatClaim) -> Features:
        count, lies = len(claim.cards), sum(card[0] != claim.rank for card in claim.cards)
        elsewhere, none = self.rank_features(PLACES[claim.rank], count, self.seat), [0] * RANK_FEATURES
        return [
            *(*one_hot(lies, 5), lies == count, bool(lies) * self.pile / 12),
            *((*elsewhere, *none) if lies else (*none, *elsewhere)),
        ]

    def call_features(self) -> Features:
        claimer, name, cards = self.deal.claims[-1]
        rank, count, left = PLACES[name], len(cards), len(self.deal.hands[claimer])
        habits, backing = self.memory.habits[claimer], self.memory.backing
        lacking = (each for each, held in enumerate(self.hand) if not held)
        new_ranks = sum(min(1, self.piled[each] + self.seen[each] + (each == rank)) for each in lacking)
        return [
            *self.habit_features(habits),
            *(1, 2 * habits.lying(count), min(1, backing / count), backing / 2),
            *(self.loose[rank] * min(left + count, 13) / 26, left / 13, self.pile / 12, new_ranks / 4),
            *(len(self.deal.claims) == 1, *at_most(left, 8, 5, 3, 2, 1, 0)),
        ]

    def hand_features(self, hand: list[int], rank: int) -> Features:
        """Describes the hand as seen from the claimed rank, and how well the next two seats could follow that rank."""
        deal, seats, size, ranks = self.deal, len(self.deal.hands), sum(hand), len(RANKS) - hand.count(0)
        near, stretches = turned(hand, rank), sum(bool(count) > bool(hand[at - 1]) for at, count in enumerate(hand))
        features = [
            *(*at_least(size, 1, 2, 3, 4, 5, 7, 10), *at_least(ranks, 2, 3, 4, 5, 7), size / 13, ranks / 7),
            *(stretches / 3, hand.count(1) / 4, hand.count(2) / 3, hand.count(3) / 2, hand.count(4) / 2),
        ]
        if deal.ascending:
            first = (self.seat - deal.turn - 1) % seats + 1
            due = (near[(first + turn * seats) % len(RANKS)] for turn in range(len(RANKS)))
            features += [*[0] * 14, *(feature for count in due for feature in (count / 2, count > 0))]
        else:
            for up, down in zip(near[:7], (0, *near[:6:-1]), strict=True):
                features += [(up + down) / 3, bool(up) + bool(down)]
            features += [0] * 2 * len(RANKS)
        for step in (1, 2):
            other = (deal.turn + step) % seats
            held = turned(self.held.get(other, [0] * len(RANKS)), rank)
            count = held[step] if deal.ascending else held[-1] + held[0] + held[1]
            features += [count / 3, count / max(count, 1, len(deal.hands[other]))]
        return features
