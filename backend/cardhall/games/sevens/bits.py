"""Sets of cards as 52-bit numbers in pack order, for the code that plays out thousands of deals."""

from collections.abc import Iterable

from cardhall.games.cards import PACK, Card

SUIT_SIZE = 13
BIT = {card: 1 << place for place, card in enumerate(PACK)}
CARD = {bit: card for card, bit in BIT.items()}


def bits(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def of_ranks(ranks: str) -> int:
    return bits(card for card in PACK if card[0] in ranks)


LOW, SEVENS, HIGH = of_ranks("23456"), of_ranks("7"), of_ranks("89TJQKA")


def fitting(laid: int) -> int:
    """The cards that fit a table which has been opened."""
    return (laid << 1 & HIGH | laid >> 1 & LOW | SEVENS) & ~laid
