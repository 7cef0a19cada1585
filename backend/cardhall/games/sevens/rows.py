"""A suit's row starts at the seven, and grows down to the two and up to the ace."""

from collections.abc import Iterable

from cardhall.games.cards import PACK, RANKS, SUITS, Card, Cards

OPENING_CARD = "7D"
SEVENS = frozenset("7" + suit for suit in SUITS)


def sides_behind(card: Card) -> tuple[Cards, ...]:
    """The cards that must wait for this one, nearest first: one side of the row, or both for a seven."""
    place, seven = RANKS.index(card[0]), RANKS.index("7")
    lower, higher = RANKS[:place][::-1], RANKS[place + 1 :]
    sides = [lower] * (place <= seven) + [higher] * (place >= seven)
    return tuple(tuple(rank + card[1] for rank in side) for side in sides if side)


SIDES_BEHIND = {card: sides_behind(card) for card in PACK}
BEHIND = {card: frozenset(sum(sides, ())) for card, sides in SIDES_BEHIND.items()}
OPENED_BY = {card: frozenset(side[0] for side in sides) for card, sides in SIDES_BEHIND.items()}
OPENED_BY[OPENING_CARD] |= SEVENS - {OPENING_CARD}


def fitting_after(fitting: frozenset[Card], laid: Card) -> frozenset[Card]:
    return fitting - {laid} | OPENED_BY[laid]


def fitting_on(table: Iterable[Card]) -> frozenset[Card]:
    """Every card that fits a table, whoever holds it."""
    laid = set(table)
    return frozenset({OPENING_CARD}).union(*(OPENED_BY[card] for card in laid)) - laid
