"""Cards are two characters, rank then suit. Copies of a card from two packs are the same string."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema

RANKS = "23456789TJQKA"
SUITS = "CDHS"
JOKER = "JK"
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
PACK_ORDER = {card: place for place, card in enumerate((*PACK, JOKER))}


def canonical(text: str) -> str:
    """Returns the card that `text` names. Accepts lower case, and `10` for `T`."""
    card = text.upper().replace("10", "T")
    if not text.isascii() or card not in PACK_ORDER:
        raise ValueError("not a card: give a rank and a suit, such as 7D or TS, or JK for a joker")
    return card


Card = Annotated[str, WithJsonSchema({"type": "string", "pattern": "^([2-9TJQKA][CDHS]|JK)$"})]
# This is a card sent by a client. Views skip the check, since their cards come from the deck.
NamedCard = Annotated[Card, AfterValidator(canonical)]
Cards = tuple[Card, ...]


def in_pack_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=PACK_ORDER.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    """Returns `cards` with one copy of `card` removed."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def without_cards(cards: Cards, taken: Cards) -> Cards:
    """Returns `cards` without one copy of each of `taken`, ignoring any that are absent."""
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return tuple(left)
