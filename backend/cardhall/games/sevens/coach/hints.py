"""Hard's move, with a reason that is true of the position."""

from cardhall.games.core.cards import Card, Cards
from cardhall.games.core.shapes import Reason, because
from cardhall.games.sevens.bots.simple import SevensSight
from cardhall.games.sevens.moves import Play
from cardhall.games.sevens.rows import Rows


def reason_for(card: Card, sight: SevensSight) -> Reason:
    hand, rows = sight.view.hand or (), sight.view.rows
    rivals = [move.card for move in sight.legal_moves if isinstance(move, Play) and move.card != card]
    if not rivals:
        return because("goes_out" if len(hand) == 1 else "only_card")
    if waiting := farthest_waiting(card, hand, rows):
        return because("opens_the_way", card=waiting)
    if all(side[0] in hand for side in rows.sides_behind[card]):
        return because("opens_nothing")
    blocker = max(rivals, key=lambda rival: held_up(rival, hand, rows))
    return reason_for_keeping(blocker, hand, rows)


def reason_for_keeping(card: Card, hand: Cards, rows: Rows) -> Reason:
    if count := held_up(card, hand, rows):
        return because("holds_back", card=card, count=count)
    return because("keeps_a_safe_card", card=card)


def reason_against(played: Card, better: Card, sight: SevensSight) -> Reason:
    """Explains a mistake. If the card played was blocking only other seats, that is the reason given."""
    hand, rows = sight.view.hand or (), sight.view.rows
    if held_up(played, hand, rows) > held_up(better, hand, rows) and not farthest_waiting(played, hand, rows):
        return reason_for_keeping(played, hand, rows)
    return reason_for(better, sight)


def farthest_waiting(card: Card, hand: Cards, rows: Rows) -> Card | None:
    """Returns the own card behind this one that waits for the most cards of other seats, if any does."""
    waiting = [
        (sum(before not in hand for before in side[:place]), place, own)
        for side in rows.sides_behind[card]
        for place, own in enumerate(side)
        if own in hand
    ]
    needed, _, farthest = max(waiting, default=(0, 0, None))
    return farthest if needed else None


def held_up(card: Card, hand: Cards, rows: Rows) -> int:
    """Counts the other seats' cards that cannot be played before this one."""
    return len(rows.behind[card].difference(hand))
