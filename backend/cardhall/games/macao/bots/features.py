"""What Hard weighs: facts about the table and about the hand that each move leaves, all of about the size of 1."""

from collections import Counter

from cardhall.games.bots.network import Candidates, Facts
from cardhall.games.core.cards import JOKER, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import less
from cardhall.games.macao.bots.memory import DEFENCE, Memory
from cardhall.games.macao.deal import PENALTIES, RANK, SUIT, Deal
from cardhall.games.macao.moves import MacaoMove, MacaoPlay, Suit
from cardhall.games.macao.rules import otherwise, plays

DEFENCES = ("2", "3", "4", JOKER)


def candidates(deal: Deal, seat: Seat, memory: Memory) -> Candidates[MacaoMove]:
    # Of the cards under the last, only which they are matters, and not their order.
    distinct = {(frozenset(play.cards), len(play.cards), play.cards[-1], play.suit): play for play in plays(deal, seat)}
    moves = [*distinct.values(), otherwise(deal, seat)]
    if len(moves) == 1:
        return Candidates([], moves, [[]])
    outlook = Outlook(deal, seat, memory)
    facts = [*map(outlook.play_facts, distinct.values()), outlook.idle_facts()]
    return Candidates(outlook.situation(), moves, facts)


class Outlook:
    def __init__(self, deal: Deal, seat: Seat, memory: Memory) -> None:
        self.deal, self.seat, self.hand, self.memory = deal, seat, deal.hands[seat], memory
        self.next, self.second, self.previous = ((seat + step) % len(deal.hands) for step in (1, 2, -1))
        unseen = memory.unseen(self.hand)
        self.unseen = max(1, len(unseen))
        self.ranks, self.kinds = Counter(map(RANK.get, unseen)), Counter[str | None](map(SUIT.get, unseen))
        self.kinds[DEFENCE] = sum(self.ranks[rank] for rank in DEFENCES)

    def chance_of(self, kind: str | None, seat: Seat) -> float:
        """About how likely the seat is to hold a card of that kind. After a joker, any card will do."""
        if kind is None:
            return 1
        size = len(self.deal.hands[seat])
        return 1 - (1 - self.kinds[kind] / self.unseen) ** min(size, self.memory.drawn_since[seat].get(kind, size))

    def situation(self) -> Facts:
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

    def play_facts(self, play: MacaoPlay) -> Facts:
        cards, rank, rest = play.cards, RANK[play.cards[0]], less(self.hand, play.cards)
        penalty = self.deal.penalty + PENALTIES[rank] * len(cards) if rank in PENALTIES else 0
        return [
            *(0, len(cards) / 2, bool(penalty), penalty / 5, rank == JOKER, rank == "4", rank == "7"),
            *(len(cards) * (rank == "A"), self.ranks[rank] / 3, any(RANK[card] == rank for card in rest)),
            *self.aftermath(rest, play.suit or SUIT[cards[-1]]),
        ]

    def idle_facts(self) -> Facts:
        return [1, *[0] * 9, *self.aftermath(self.hand, self.deal.suit)]

    def aftermath(self, hand: Cards, suit: Suit | None) -> Facts:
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
