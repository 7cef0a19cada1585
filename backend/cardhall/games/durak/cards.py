"""The short deck, and which card beats which."""

from cardhall.games.core.cards import PACK, RANKS, SUITS, Card

DECK = tuple(card for card in PACK if card[0] not in "2345")
HEIGHT = {card: RANKS.index(card[0]) - RANKS.index("6") for card in DECK}
"""From 0 for a six to 8 for an ace."""

PRICES = {
    trumps: {
        card: price
        for price, card in enumerate(sorted(DECK, key=lambda card: (card[1] == trumps, HEIGHT[card], card[1])))
    }
    for trumps in SUITS
}
"""By trump suit, each card's place in order of value: by rank and then suit, with every trump above the rest."""


def beats(card: Card, attack: Card, trumps: str) -> bool:
    return HEIGHT[card] > HEIGHT[attack] if card[1] == attack[1] else card[1] == trumps


def cost(card: Card, trumps: str) -> int:
    """Ranks a card from 0 to 17, with plain cards of one height alike."""
    return HEIGHT[card] + 9 * (card[1] == trumps)


TWINS = {card: frozenset(other for other in DECK if other[0] == card[0]) for card in DECK}
# These two are indexed by the trump suit, and then by card.
BEATERS = {
    trumps: {card: frozenset(other for other in DECK if beats(other, card, trumps)) for card in DECK}
    for trumps in SUITS
}
CHEAPER = {
    trumps: {card: frozenset(other for other in DECK if cost(other, trumps) < cost(card, trumps)) for card in DECK}
    for trumps in SUITS
}
