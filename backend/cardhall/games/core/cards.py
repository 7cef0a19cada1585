"""Cards are two characters, rank then suit. Twins from two packs are the same string."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema

RANKS = "23456789TJQKA"
SUITS = "CDHS"
JOKER = "JK"
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
PACK_ORDER = {card: place for place, card in enumerate((*PACK, JOKER))}


def canonical(text: str) -> str:
    """The card that `text` names, forgiving lower case and `10` for `T`."""
    card = text.upper().replace("10", "T")
    if not text.isascii() or card not in PACK_ORDER:
        raise ValueError("not a card: give a rank and a suit, such as 7D or TS, or JK for a joker")
    return card


Card = Annotated[str, WithJsonSchema({"type": "string", "pattern": "^([2-9TJQKA][CDHS]|JK)$"})]
# A card as a client names it. Views skip this check, since their cards come from the deck.
NamedCard = Annotated[Card, AfterValidator(canonical)]
Cards = tuple[Card, ...]


def in_pack_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=PACK_ORDER.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    """`cards` less one copy of `card`."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
