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
