"""Hard's input features for the table and for each claim or answer, each scaled to about 1."""

from collections import Counter
from math import comb

from cardhall.games.bots.network import Candidates, Features
from cardhall.games.cheat.bots.memory import Memory
from cardhall.games.cheat.bots.simple import COPIES, claiming, spare_cards
from cardhall.games.cheat.deal import NEIGHBOURS, Deal
from cardhall.games.cheat.moves import CALL, PASS, CheatClaim, CheatMove
from cardhall.games.cheat.rules import MOST_CARDS
from cardhall.games.core.cards import RANKS, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank

CLAIM_FEATURES, CALL_FEATURES = 17, 17
RANKS_WEIGHED = 3
"""How many of the hand's longest ranks, and of its shortest, are tried on an empty pile."""


def candidates(deal: Deal, seat: Seat, memory: Memory) -> Candidates[CheatMove]:
    if deal.asked and not deal.hands[deal.turn]:
        return Candidates([], [CALL], [[]])  # Calling a player's last claim costs nothing.
    builder = FeatureBuilder(deal, seat, memory)
    if deal.asked:
        features = [[0.0] * CLAIM_FEATURES + builder.call_features(), [0.0] * (CLAIM_FEATURES + CALL_FEATURES)]
        return Candidates(builder.situation(), [CALL, PASS], features)
    claims = builder.claims()
    features = [builder.claim_features(claim) + [0] * CALL_FEATURES for claim in claims]
    return Candidates(builder.situation(), [*claims], features)


class FeatureBuilder:
    def __init__(self, deal: Deal, seat: Seat, memory: Memory) -> None:
        self.deal, self.seat, self.memory, self.hand = deal, seat, memory, deal.hands[seat]
        self.groups, self.others = by_rank(self.hand), [other for other in range(len(deal.hands)) if other != seat]
        self.pile_size = sum(len(claim.cards) for claim in deal.claims)
        own = [card for claim in deal.claims if claim.seat == seat for card in claim.cards]
        self.seen = Counter(card[0] for card in (*self.hand, *own))
        self.unseen = len(RANKS) * COPIES - len(self.hand) - len(own)
        earlier = deal.claims[:-1] if deal.asked else deal.claims
        self.claimed = Counter(claim.rank for claim in earlier if claim.seat != seat for _ in claim.cards)

    def situation(self) -> Features:
        deal, habits = self.deal, self.memory.habits
        sizes, others = [len(deal.hands[other]) for other in self.others], [habits[other] for other in self.others]
        turns, own = deal.turns + 2, habits[self.seat]
        return [
            *(bool(deal.asked), deal.ascending, len(sizes) / 3, deal.turns / 75, min(deal.turns, 12) / 12),
            *(self.pile_size / 12, min(self.pile_size, 6) / 6, len(self.hand) / 13, min(len(self.hand), 5) / 5),
            *(len(self.groups) / 7, min(sizes) / 10, min(min(sizes), 4) / 4, max(sizes) / 20),
            2 * sum(each.challenges for each in others) / turns,
            4 * sum(each.wrong_challenges for each in others) / turns,
            *(2 * sum(each.lying for each in others) / len(others), 2 * own.lying),
            sum(each.claim_size for each in others) / len(others) - 2,
        ]

    def claims(self) -> list[CheatClaim]:
        """Lists claims of each rank, using all or none of its cards, padded with each number of false cards."""
        ranks, claims = list(self.deal.ranks), []
        if len(ranks) == len(RANKS):
            held = sorted(self.groups, key=lambda rank: len(self.groups[rank]))
            ranks = list(dict.fromkeys(held[:RANKS_WEIGHED] + held[-RANKS_WEIGHED:]))
        for rank in ranks:
            spare = spare_cards(self.deal, self.seat, rank)
            for true in dict.fromkeys([self.groups.get(rank, ()), ()]):
                # A last claim is always called, so it is false only if there is no other.
                most = min(MOST_CARDS - len(true), max(len(self.hand) - len(true) - 1, not true), len(spare))
                claims += [claiming(rank, true + spare[:false]) for false in range(not true, most + 1)]
        return claims

    def chance_of_holding(self, least: int, rank: str, seat: Seat, size: int) -> float:
        """Estimates the chance that the seat holds at least `least` of the rank, counting cards traced to it."""
        traced = self.memory.traced
        own = round(traced[seat][rank])
        elsewhere = sum(traced[other][rank] for other in self.others if other != seat) + self.claimed[rank] / 2
        loose, share = max(0, COPIES - self.seen[rank] - own - int(elsewhere)), min(1, size / self.unseen)
        counts = range(max(0, least - own), loose + 1)
        return sum(comb(loose, count) * share**count * (1 - share) ** (loose - count) for count in counts)

    def claim_features(self, claim: CheatClaim) -> Features:
        rank, count = claim.rank, len(claim.cards)
        false = sum(card[0] != rank for card in claim.cards)
        rest, spare = tuple(card for card in self.hand if card not in claim.cards), COPIES - self.seen[rank]
        # Somebody who holds more of the rank than the claim leaves room for knows that it is false.
        exposure, doubt = (
            min(1, sum(self.chance_of_holding(n, rank, other, len(self.deal.hands[other])) for other in self.others))
            if false and n <= spare
            else 0
            for n in (COPIES + 1 - count, max(1, COPIES - count))
        )
        ranks_left = {card[0] for card in rest}
        return [
            *(count / 2, bool(false), false / 2, false == count, count == MOST_CARDS, exposure, doubt),
            *(exposure * self.pile_size / 12, bool(false) * self.pile_size / 12, spare / 2, self.claimed[rank] / 3),
            *(not rest, min(len(rest), 5) / 5, len(ranks_left) == 1, (len(self.groups) - len(ranks_left)) / 2),
            *self.next_turn_features(rank, rest),
        ]

    def next_turn_features(self, rank: str, rest: Cards) -> Features:
        """Returns how many remaining cards could be claimed truthfully next turn, as a count and as a share."""
        if self.deal.ascending:
            soon: tuple[str, ...] = (RANKS[(RANKS.index(rank) + len(self.deal.hands)) % len(RANKS)],)
        else:
            soon = NEIGHBOURS[rank]
        count = sum(card[0] in soon for card in rest)
        return [min(count, 4) / 2, count / max(1, len(rest))]

    def call_features(self) -> Features:
        claimer, rank, cards = self.deal.claims[-1]
        count, left, habits = len(cards), len(self.deal.hands[claimer]), self.memory.habits[claimer]
        room = COPIES - self.seen[rank] - count
        elsewhere = sum(self.memory.traced[other][rank] for other in self.others if other != claimer)
        return [
            *(1, room < 0, room == 0, room / 2, count / 2, count == 1, count == MOST_CARDS),
            *(self.claimed[rank] / 3, elsewhere / 2, min(1, self.memory.backing / count)),
            *(2 * habits.lying, habits.claim_size - 2, min(left, 20) / 10, min(left, 4) / 4),
            self.chance_of_holding(count - round(self.memory.backing), rank, claimer, left + count),
            *(len(self.deal.claims) == 1, (self.seat - claimer) % len(self.deal.hands) / len(self.others)),
        ]
