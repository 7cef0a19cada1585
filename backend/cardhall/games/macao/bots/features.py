"""Hard's input features for the table and for the hand that each move leaves, each scaled to about 1."""

from collections import Counter

from cardhall.games.bots.network import Candidates, Features
from cardhall.games.core.cards import JOKER, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import remove_cards
from cardhall.games.macao.bots.memory import DEFENCE, Memory
from cardhall.games.macao.deal import PENALTIES, RANK, SUIT, Deal
from cardhall.games.macao.moves import MacaoMove, MacaoPlay, Suit
from cardhall.games.macao.rules import draw_or_wait, plays

DEFENCES = ("2", "3", "4", JOKER)


def candidates(deal: Deal, seat: Seat, memory: Memory) -> Candidates[MacaoMove]:
    # Only the last card's place matters, so plays that order the others differently are merged.
    distinct = {(frozenset(play.cards), len(play.cards), play.cards[-1], play.suit): play for play in plays(deal, seat)}
    moves = [*distinct.values(), draw_or_wait(deal, seat)]
    if len(moves) == 1:
        return Candidates([], moves, [[]])
    builder = FeatureBuilder(deal, seat, memory)
    features = [*map(builder.play_features, distinct.values()), builder.idle_features()]
    return Candidates(builder.situation(), moves, features)


class FeatureBuilder:
    def __init__(self, deal: Deal, seat: Seat, memory: Memory) -> None:
        self.deal, self.seat, self.hand, self.memory = deal, seat, deal.hands[seat], memory
        self.next, self.second, self.previous = ((seat + step) % len(deal.hands) for step in (1, 2, -1))
        unseen = memory.unseen(self.hand)
        self.unseen = max(1, len(unseen))
        self.ranks, self.kinds = Counter(map(RANK.get, unseen)), Counter[str | None](map(SUIT.get, unseen))
        self.kinds[DEFENCE] = sum(self.ranks[rank] for rank in DEFENCES)

    def chance_of(self, kind: str | None, seat: Seat) -> float:
        """Estimates the chance that the seat holds a card of that kind. None follows a joker, when any card fits."""
        if kind is None:
            return 1
        size = len(self.deal.hands[seat])
        return 1 - (1 - self.kinds[kind] / self.unseen) ** min(size, self.memory.drawn_since[seat].get(kind, size))

    def situation(self) -> Features:
        deal, sizes = self.deal, [len(hand) for hand in self.deal.hands]
        least = min(size for other, size in enumerate(sizes) if other != self.seat)
        near = [sizes[self.next], sizes[self.second], sizes[self.previous], least]
        return [
            *(len(sizes) / 4, len(sizes) == 2, len(sizes) == 3, deal.several, min(len(self.hand), 15) / 5),
            *(min(size, 10) / 5 for size in near),
            *(size == 1 for size in near),
            *(deal.penalty / 5, bool(deal.penalty), deal.skips, bool(deal.waits[self.next])),
            *(self.chance_of(DEFENCE, self.next), self.chance_of(DEFENCE, self.previous)),
            5 * self.kinds[DEFENCE] / self.unseen,
        ]

    def play_features(self, play: MacaoPlay) -> Features:
        cards, rank, rest = play.cards, RANK[play.cards[0]], remove_cards(self.hand, play.cards)
        penalty = self.deal.penalty + PENALTIES[rank] * len(cards) if rank in PENALTIES else 0
        return [
            *(0, len(cards) / 2, bool(penalty), penalty / 5, rank == JOKER, rank == "4", rank == "7"),
            *(len(cards) * (rank == "A"), self.ranks[rank] / 3, any(RANK[card] == rank for card in rest)),
            *self.hand_features(rest, play.suit or SUIT[cards[-1]]),
        ]

    def idle_features(self) -> Features:
        return [1, *[0] * 9, *self.hand_features(self.hand, self.deal.suit)]

    def hand_features(self, hand: Cards, suit: Suit | None) -> Features:
        ranks = [RANK[card] for card in hand]
        suits = [SUIT[card] for card in hand if RANK[card] not in ("7", JOKER)]
        turns_needed = len({*ranks} - {"7"}) + ranks.count("7") if self.deal.several else len(hand)
        return [
            *(not hand, turns_needed == 1, min(turns_needed, 10) / 4, len(set(suits)) / 2),
            *(min(suits.count(suit), 4) / 2, suit in suits, 4 * self.kinds[suit] / self.unseen),
            *(ranks.count("2") + ranks.count("3"), *map(ranks.count, ("4", "7", "A", JOKER))),
            any(rank in DEFENCES for rank in ranks),
            *(self.chance_of(suit, other) for other in (self.next, self.second, self.previous)),
        ]
