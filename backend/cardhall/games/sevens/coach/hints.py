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
    wait, waiting = longest_wait(card, hand, rows)
    if wait:
        return because("opens_the_way", card=waiting)
    if opens_nothing(card, hand, rows):
        return because("opens_nothing")
    blocker = max(rivals, key=lambda rival: held_up(rival, hand, rows))
    if count := held_up(blocker, hand, rows):
        return because("holds_back", card=blocker, count=count)
    return because("keeps_a_safe_card", card=blocker)


def opens_nothing(card: Card, hand: Cards, rows: Rows) -> bool:
    return all(side[0] in hand for side in rows.sides_behind[card])


def longest_wait(card: Card, hand: Cards, rows: Rows) -> tuple[int, Card]:
    """Finds the own card behind this one that waits for the most cards of other seats, and returns how many with it."""
    waiting = [
        (sum(before not in hand for before in side[:place]), place, own)
        for side in rows.sides_behind[card]
        for place, own in enumerate(side)
        if own in hand
    ]
    wait, _, farthest = max(waiting, default=(0, 0, card))
    return wait, farthest


def held_up(card: Card, hand: Cards, rows: Rows) -> int:
    """Counts the other seats' cards that cannot be played before this one."""
    return len(rows.behind[card].difference(hand))
