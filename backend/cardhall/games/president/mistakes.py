"""Names the difference between the move played and a better one."""

from cardhall.games.coach.pricing import Fault
from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank, remove_cards
from cardhall.games.core.shapes import Reason, because
from cardhall.games.president.bots import is_sure_way_out
from cardhall.games.president.bots.memory import Memory
from cardhall.games.president.deal import HEIGHT, Deal, low_to_high, ranks_over
from cardhall.games.president.moves import PresidentMove

KINDS = ("missed_way_out", "split_group", "spent_high_card", "needless_pass", "weak_play", "poor_gift")


def fault(deal: Deal, seat: Seat, memory: Memory, played: PresidentMove, better: PresidentMove) -> Fault:
    hand = deal.hands[seat]
    spent, cards = (() if move.type == "pass" else move.cards for move in (played, better))
    if played.type == "give":
        reason = keeping_together(hand, spent, cards) or keeping_higher(spent, cards)
        return Fault("poor_gift", reason) if reason else Fault("poor_gift")
    if is_sure_way_out(deal, seat, memory, better) and not is_sure_way_out(deal, seat, memory, played):
        return Fault("missed_way_out", because("goes_out" if len(cards) == len(hand) else "sure_way_out"))
    outstanding = tuple(memory.unplayed.difference(hand))
    if not spent:
        shedding = because("sheds_cards", cards=list(cards))
        can_be_topped = ranks_over(deal.options, cards, outstanding)
        return Fault("needless_pass", shedding if can_be_topped else because("cannot_be_topped"))
    if reason := keeping_together(hand, spent, cards):
        return Fault("split_group", reason)
    if not cards:
        return Fault("spent_high_card", because("saves_cards", cards=list(spent)))
    if reason := keeping_higher(spent, cards):
        return Fault("spent_high_card", reason)
    count, instead = (len(ranks_over(deal.options, each, outstanding)) for each in (cards, spent))
    if len(cards) > len(spent):
        kind = "split_group" if cards[0][0] == spent[0][0] else "weak_play"
        return Fault(kind, because("sheds_more", count=len(cards), instead=len(spent)))
    if count < instead:
        harder = because("harder_to_top", count=count, instead=instead)
        return Fault("weak_play", harder if count else because("cannot_be_topped"))
    if cards[0][0] == spent[0][0]:
        return Fault("spent_high_card", because("keeps_some", rank=cards[0][0], count=len(spent) - len(cards)))
    return Fault("weak_play")


def keeping_together(hand: Cards, spent: Cards, cards: Cards) -> Reason | None:
    """Names a group that `spent` breaks up and `cards` leave alone, unless those break up another."""

    def split_by(cards: Cards) -> list[str]:
        return [rank for rank in by_rank(remove_cards(hand, cards)) if rank in by_rank(cards)]

    whole = [rank for rank in split_by(spent) if rank not in by_rank(cards)]
    return because("keeps_together", rank=whole[0]) if whole and not split_by(cards) else None


def keeping_higher(spent: Cards, cards: Cards) -> Reason | None:
    """Names the highest rank of `spent`, if it is above all of `cards`."""
    rank = low_to_high(spent)[-1][0]
    return because("keeps_higher", rank=rank) if all(HEIGHT[card[0]] < HEIGHT[rank] for card in cards) else None
