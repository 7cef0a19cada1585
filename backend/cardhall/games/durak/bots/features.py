"""Hard's input features for the bout and for each move, each scaled to about 1."""

from cardhall.games.bots.network import Candidates, Features
from cardhall.games.core.cards import Card, Cards, without
from cardhall.games.core.dealing import Seat
from cardhall.games.durak.bots.memory import Memory
from cardhall.games.durak.cards import DECK, HEIGHT, PRICES, beats
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.moves import DurakMove
from cardhall.games.durak.rules import legal_moves

HIGHER = {card: frozenset(other for other in DECK if beats(other, card, trumps="")) for card in DECK}
TWINS = {card: frozenset(other for other in DECK if other[0] == card[0]) for card in DECK}
SUITED = {suit: frozenset(card for card in DECK if card[1] == suit) for suit in PRICES}
CARD_FEATURES = 17


def candidates(deal: Deal, seat: Seat, memory: Memory) -> Candidates[DurakMove]:
    moves = legal_moves(deal, seat)
    if len(moves) == 1:
        return Candidates([], moves, [[]])
    builder = FeatureBuilder(deal, seat, memory)
    return Candidates(builder.situation(), moves, [builder.features(move) for move in moves])


class FeatureBuilder:
    def __init__(self, deal: Deal, seat: Seat, memory: Memory) -> None:
        self.deal, self.seat, self.hand, self.held = deal, seat, deal.hands[seat], memory.held
        self.others = [other for other in deal.still_in if other != seat]
        self.unseen = memory.unseen(deal, seat)
        self.known = set[Card]().union(*(memory.held[other] for other in self.others))
        self.outstanding = self.unseen | self.known
        self.trumps = SUITED[deal.trumps]
        self.target = deal.next_in(seat) if seat == deal.defender else deal.defender
        """Who would have to beat a card that the seat attacked or transferred with."""

    def worth(self, cards: Cards | set[Card]) -> float:
        """Returns the cards' average price, scaled from -1 to 1."""
        return sum(map(PRICES[self.deal.trumps].__getitem__, cards)) / len(cards) / 17.5 - 1 if cards else 0

    def chance_of(self, cards: frozenset[Card], seat: Seat) -> float:
        """Estimates the chance that the seat holds one of the cards."""
        if not cards.isdisjoint(self.held[seat]):
            return 1
        hidden = len(self.deal.hands[seat]) - len(self.held[seat])
        return 1 - (1 - len(cards & self.unseen) / max(1, len(self.unseen))) ** hidden

    def situation(self) -> Features:
        deal, seat, hand, stock = self.deal, self.seat, self.hand, len(self.deal.stock)
        sizes, defending = [len(deal.hands[other]) for other in self.others], seat == deal.defender
        return [
            *(not deal.table, defending, deal.taking, seat == deal.attacker, seat == deal.next_in(deal.defender)),
            *(stock / 12, min(stock, 6) / 6, not stock, self.worth((deal.trump,)) if stock else 0),
            *(len(sizes) / 3, len(sizes) == 1, deal.may_transfer),
            *(len(hand) / 6, min(len(hand), 4) / 2 - 1, self.worth(hand), len(self.trumps.intersection(hand)) / 2),
            len({card[0] for card in hand}) / 4,
            *(len(deal.hands[self.target]) / 6, min(sizes) / 6, max(sizes) / 6),
            *((deal.limit - len(deal.attacks)) / 3, len(deal.attacks) == deal.limit, len(deal.unbeaten) / 2),
            *(len(deal.table) / 4, self.worth(deal.table), len(self.trumps.intersection(deal.table))),
            *(self.worth(self.unseen), len(self.trumps & self.outstanding) / 4),
            self.chance_of(self.trumps, self.target),
            self.threat({twin for card in deal.table for twin in TWINS[card]}),
        ]

    def threat(self, cards: set[Card] | frozenset[Card]) -> float:
        """Returns half the expected number of these cards in other hands."""
        dealt_out = 1 - max(0, len(self.deal.stock) - 1) / max(1, len(self.unseen))
        return (len(cards & self.known) + len(cards & self.unseen) * dealt_out) / 2

    def features(self, move: DurakMove) -> Features:
        if move.type == "take" or move.type == "pass":
            return [move.type == "take", move.type == "pass", *[0] * CARD_FEATURES]
        deal, card, trumps = self.deal, move.card, self.deal.trumps
        rest, is_trump, defends = without(self.hand, card), card[1] == trumps, move.type == "defend"
        twins = TWINS[card].intersection(rest)
        beaters = HIGHER[card] if is_trump else HIGHER[card] | self.trumps
        is_new_rank = TWINS[card].isdisjoint(deal.table)
        unbeaten = without(deal.unbeaten, move.against) if move.type == "defend" else ()
        return [
            *(0, 0, move.type == "transfer", is_trump, HEIGHT[card] / 4 - 1, is_trump * HEIGHT[card] / 4),
            *(len(twins - self.trumps), len(twins & self.trumps), len(SUITED[card[1]].intersection(rest)) / 2),
            *(is_new_rank, is_new_rank * self.threat(TWINS[card]), len(HIGHER[card] & self.outstanding) / 4),
            0 if defends else self.chance_of(HIGHER[card], self.target),
            0 if defends else self.chance_of(beaters, self.target),
            0 if defends else self.chance_of(TWINS[card], self.target),
            all(any(beats(other, attack, trumps) for other in rest) for attack in unbeaten),
            *(
                self.worth(rest),
                len(rest) == len(twins),
                PRICES[trumps][card] == min(PRICES[trumps][own] for own in self.hand),
            ),
        ]
