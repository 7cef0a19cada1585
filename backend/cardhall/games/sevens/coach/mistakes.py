"""Names the difference between the card played and a better one."""

from cardhall.games.coach.pricing import Fault
from cardhall.games.core.cards import Card, Cards
from cardhall.games.core.shapes import because
from cardhall.games.sevens.coach.hints import held_up, longest_wait, opens_nothing
from cardhall.games.sevens.rows import Rows

KINDS = ("early_seven", "released_block", "late_opening", "spent_safe_card", "wrong_row")


def fault(hand: Cards, rows: Rows, played: Card, better: Card) -> Fault:
    (wait, waiting), (other_wait, _) = longest_wait(better, hand, rows), longest_wait(played, hand, rows)
    blocked, opening = held_up(played, hand, rows), "early_seven" if played[0] == "7" else "released_block"
    blocks_more = blocked > held_up(better, hand, rows)
    if wait > other_wait and (other_wait or not blocks_more):
        reason = because("longer_wait", card=waiting, count=wait, instead=other_wait)
        return Fault("late_opening", reason if other_wait else because("opens_the_way", card=waiting))
    if blocks_more:
        return Fault(opening, because("holds_back", card=played, count=blocked))
    if opens_nothing(better, hand, rows) and not opens_nothing(played, hand, rows):
        return Fault(opening, because("opens_nothing"))
    if opens_nothing(played, hand, rows) and not opens_nothing(better, hand, rows):
        return Fault("spent_safe_card", because("keeps_a_safe_card", card=played))
    own, other_own = (len(rows.behind[card].intersection(hand)) for card in (better, played))
    if own > other_own:
        return Fault("wrong_row", because("frees_more", count=own, instead=other_own))
    return Fault("wrong_row")
