"""Something true that speaks for a move."""

from cardhall.games.cards import Cards
from cardhall.games.dealing import Seat
from cardhall.games.hands import by_rank
from cardhall.games.president.deal import HEIGHT, Deal, low_to_high
from cardhall.games.president.memory import Memory
from cardhall.games.president.moves import PresidentMove
from cardhall.games.shapes import Reason
from cardhall.games.strategy import because


def case_for(deal: Deal, seat: Seat, memory: Memory, move: PresidentMove) -> Reason:
    hand = deal.hands[seat]
    groups = by_rank(hand)
    if move.type == "give":
        if all(card[0] == low[0] for card, low in zip(low_to_high(move.cards), low_to_high(hand), strict=False)):
            return because("lowest_cards")
        given = by_rank(move.cards)
        return because("splits_nothing" if all(given[rank] == groups[rank] for rank in given) else "hard_prefers")
    able = sorted(ranks_over(deal.top, hand), key=HEIGHT.__getitem__)
    if move.type == "pass":
        if not able:
            return because("cannot_top")
        return because("keeps_group" if len(groups[able[0]]) > len(deal.top) else "saves_rank", rank=able[0])
    rank = move.cards[0][0]
    if len(move.cards) == len(hand):
        return because("goes_out")
    if not ranks_over(move.cards, tuple(memory.unplayed.difference(hand))):
        return because("cannot_be_topped")
    if rank == able[0]:
        return because("lowest_play")
    return because("splits_nothing" if move.cards == groups[rank] else "hard_prefers")


def ranks_over(top: Cards, cards: Cards) -> list[str]:
    """The ranks among the cards that could be played on that top, which on a lead is all of them."""
    height = HEIGHT[top[0][0]] if top else -1
    return [rank for rank, group in by_rank(cards).items() if HEIGHT[rank] > height and len(group) >= len(top)]
