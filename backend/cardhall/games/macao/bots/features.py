"""Hard's input features for the table and for each move. `training/macao/features.h` repeats them in C.

The network was trained with stacking. Without it, the features leave out each power to pass on a penalty or an ace.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from cardhall.games.bots.features import Features, at_least, one_hot, plausibility, share_cards, watched
from cardhall.games.bots.network import Candidates
from cardhall.games.core.cards import JOKER, PACK_ORDER, Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import clockwise, remove_cards
from cardhall.games.macao.bots.memory import DEFENCES, WILD_CARDS, Memory
from cardhall.games.macao.deal import PENALTIES, RANK, SUIT, Deal
from cardhall.games.macao.moves import CALL, SUITS, MacaoMove, MacaoPlay, Suit
from cardhall.games.macao.rules import MISSED_CALL_PENALTY, plays, with_other_moves

POWERS = ("2", "3", "4", "7", "A", JOKER)
PLAIN_WITHOUT_STACKING = frozenset("23A")
OPPONENT_FEATURES = 13
NAMED_SUIT = 3
"""Multiplies the chance that a seat holds a card of the suit that it has just named."""


def play_key(play: MacaoPlay) -> tuple[int, int, str]:
    """Returns the last card, the set of cards and the suit. The order of the other cards makes no difference."""
    return PACK_ORDER[play.cards[-1]], sum(1 << PACK_ORDER[card] for card in play.cards), play.suit or ""


def distinct_moves(deal: Deal, seat: Seat) -> list[MacaoMove]:
    distinct = sorted({play_key(play): play for play in plays(deal, seat)}.values(), key=play_key)
    return with_other_moves(deal, seat, distinct)


def candidates(deal: Deal, seat: Seat, memory: Memory, moves: list[MacaoMove]) -> Candidates[MacaoMove]:
    """The call is listed once for each play that needs it, with the features of that play."""
    builder, listed, features = FeatureBuilder(deal, seat, memory), list[MacaoMove](), []
    for move in moves:
        if move.type == "play":
            rest = remove_cards(deal.hands[seat], move.cards)
            needs_call = len(rest) == 1 and not deal.called
            for forgets in (False, True) if needs_call else (False,):
                listed.append(CALL if needs_call and not forgets else move)
                features.append(builder.play_features(move, rest, forgets))
        elif move.type != "call":
            listed.append(move)
            features.append(builder.idle_features())
    return Candidates(builder.situation(), listed, features)


def drawn_candidates(deal: Deal, seat: Seat, memory: Memory) -> Candidates[Card]:
    """Lists each card that the seat could draw and then play, with the features of that play."""
    builder, hand = FeatureBuilder(deal, seat, memory), deal.hands[seat]
    open_plays = [play for card in memory.unseen(hand) for play in plays(deal._replace(drawn=card), seat)]
    features = [builder.play_features(play, hand, forgets=False) for play in open_plays]
    return Candidates(builder.situation(), [play.cards[0] for play in open_plays], features)


class Opponent(NamedTuple):
    size: int
    waits: int
    lacks: defaultdict[str | None, float]
    """By rank and by suit, the chance that it holds none. A suit's sevens do not count."""


def read_opponents(deal: Deal, seat: Seat, memory: Memory, unseen: Cards) -> list[Opponent | None]:
    others, weights, ones = clockwise(seat, len(deal.hands))[1:], [], [1.0] * len(unseen)
    for other in others:
        size, drawn = len(deal.hands[other]), memory.drawn[other]
        lacked, named = memory.lacked[other], memory.named[other]
        weights.append(
            [
                (plausibility(size, drawn - lacked[card]) if card in lacked else size)
                * (NAMED_SUIT if card[1] == named else 1)
                for card in unseen
            ]
        )
    shares = share_cards([*weights, ones], [*(len(deal.hands[other]) for other in others), len(deal.stock)], ones)

    def opponent(other: Seat) -> Opponent:
        lacks = defaultdict[str | None, float](lambda: 1, {None: 0})
        for card, chance in zip(unseen, shares[others.index(other)], strict=True):
            lacks[RANK[card]] *= 1 - chance
            lacks[SUIT[card]] *= 1 - chance * (card not in WILD_CARDS)
        return Opponent(len(deal.hands[other]), deal.waits[other], lacks)

    return [None if other is None else opponent(other) for other in watched(others)]


class FeatureBuilder:
    def __init__(self, deal: Deal, seat: Seat, memory: Memory) -> None:
        self.deal, self.seat, self.hand = deal, seat, deal.hands[seat]
        unseen = memory.unseen(self.hand)
        self.tame = [card for card in unseen if card not in WILD_CARDS]
        self.unseen, self.ranks = max(1, len(unseen)), Counter(map(RANK.get, unseen))
        self.opponents = read_opponents(deal, seat, memory, unseen)

    def situation(self) -> Features:
        deal = self.deal
        least = min(len(hand) for other, hand in enumerate(deal.hands) if other != self.seat)
        features = [deal.options.several, deal.penalty / 5, deal.penalty > 0, deal.skips, least == 1, least == 2]
        features += [self.unseen / 30, min(deal.turns, 20) / 20, max(0, deal.turns - 20) / 30]
        features += one_hot(len(deal.hands) - 2, 5)
        features += [8 * self.ranks[rank] / self.unseen for rank in POWERS]
        for place, opponent in enumerate(self.opponents):
            if opponent is None:
                features += [0] * OPPONENT_FEATURES
                continue
            size, waits, lacks = opponent
            features += [*at_least(size, 1, 2, 3, 4, 5, 7, 10), min(size, 20) / 5, waits > 0]
            attack, ace = 1 - lacks["2"] * lacks["3"] * lacks[JOKER], 1 - lacks["A"]
            if place == 0 and not deal.options.stacking:
                attack = ace = 0  # The next seat cannot answer with these, though the others can still attack.
            features += [attack, 1 - lacks["4"], ace, 1 - lacks["7"] * lacks[JOKER]]
        return features

    def play_features(self, play: MacaoPlay, rest: Cards, forgets: bool) -> Features:
        count, rank = len(play.cards), RANK[play.cards[0]]
        penalty = self.deal.penalty + PENALTIES[rank] * count if rank in PENALTIES else 0
        skips, suit = self.deal.skips + count if rank == "A" else 0, play.suit or SUIT[play.cards[-1]]
        return [
            *(0, forgets, forgets * MISSED_CALL_PENALTY / 3, 0, count / 2),
            *(penalty > 0, penalty / 5, skips > 0, skips > 1, rank == "7", 0),
            *self.top_features(rest, rank, suit),
            *self.hand_features(rest, suit),
        ]

    def idle_features(self) -> Features:
        deal, draws = self.deal, 0 if self.deal.skips or self.deal.drawn else max(1, self.deal.penalty)
        return [
            *(1, 0, draws / 3, draws == 1, 0, 0, 0, 0, 0, 0, deal.skips),
            *self.top_features(self.hand, RANK[deal.pile[-1]], deal.suit),
            *self.hand_features(self.hand, deal.suit),
        ]

    def top_features(self, hand: Cards, rank: str, suit: Suit | None) -> Features:
        """Says how well the seat and each opponent could follow that rank and suit."""
        own, unseen = ([card for card in cards if card[1] == suit and card[0] != "7"] for cards in (hand, self.tame))
        features = [
            *(*at_least(len(own), 1, 2, 3), suit is None, not DEFENCES.isdisjoint(own), f"A{suit}" in own),
            *(rank in map(RANK.get, hand), 4 * len(unseen) / self.unseen, self.ranks[rank] / 3),
            *(4 * len(DEFENCES.intersection(unseen)) / self.unseen, f"A{suit}" in unseen),
        ]
        for opponent in self.opponents:
            no_suit, no_rank = (opponent.lacks[suit], opponent.lacks[rank]) if opponent else (0, 0)
            features += [no_suit, no_suit * no_rank, no_suit * no_rank if opponent and opponent.size == 1 else 0]
        return features

    def hand_features(self, hand: Cards, suit: Suit | None) -> Features:
        ranks, suits = [RANK[card] for card in hand], [card[1] for card in hand if card not in WILD_CARDS]
        kinds = set(ranks) - {"7"}
        groups = {rank for rank in kinds if ranks.count(rank) > 1}
        turns = len(kinds) + ranks.count("7") if self.deal.options.several else len(hand)
        stacking = self.deal.options.stacking
        powers = [rank for rank in ranks if rank in POWERS and (stacking or rank not in PLAIN_WITHOUT_STACKING)]
        return [
            *at_least(len(hand), 1, 2, 3, 4, 5, 7, 10),
            *at_least(turns, 2, 3, 4, 5, 6),
            *at_least(len(set(suits)), 1, 2, 3, 4),
            *(count >= least for count in map(powers.count, POWERS) for least in (1, 2, 3)),
            *at_least(sum(card in DEFENCES for card in hand) if stacking else ranks.count("4"), 1, 2, 3),
            *sorted((suits.count(each) / 3 for each in SUITS), reverse=True),
            *(min(len(hand), 20) / 5, min(turns, 12) / 4, len(groups) / 2),
            any(card[1] == suit and card[0] in groups for card in hand),
            (len(ranks) - len(powers)) / 3,
            sum(card[0] in kinds or card[1] in suits for card in self.tame) / max(1, len(self.tame)),
        ]
