"""Plays deals out quickly, on bits, between players that follow a rule of thumb."""

from collections.abc import Callable, Sequence
from functools import cache

from cardhall.games.cards import PACK, Card, Cards
from cardhall.games.dealing import Seat
from cardhall.games.sevens.bits import BIT, CARD, bits, fitting
from cardhall.games.sevens.rows import BEHIND, OPENED_BY
from cardhall.games.sevens.rules import ANTE, SEATS

Style = Callable[[Card, Cards], int]
BITS_BEHIND = {BIT[card]: bits(BEHIND[card]) for card in PACK}
BITS_OPENED = {BIT[card]: bits(OPENED_BY[card]) for card in PACK}
NEXT_SEAT = tuple((seat + 1) % SEATS for seat in range(SEATS))


@cache
def reluctance(style: Style, card: int, held_behind: int) -> int:
    """Lowest first is the order in which the style plays its cards, with ties in pack order."""
    hand = tuple(name for name in BEHIND[CARD[card]] if BIT[name] & held_behind)
    return card.bit_length() - 64 * style(CARD[card], hand)


def preference(style: Style, cards: Sequence[int]) -> list[int]:
    """One order serves for the whole deal: a card's worth rests on cards that cannot be played before it."""
    hand = sum(cards)
    return sorted(cards, key=lambda card: reluctance(style, card, hand & BITS_BEHIND[card]))


def play_out(preferences: Sequence[Sequence[int]], laid: int, seat: Seat, knocks: Sequence[int]) -> int:
    """The score of seat 0, if `seat` moves next and each seat plays the first of its cards that fits."""
    hands, knocks, fits = [sum(cards) & ~laid for cards in preferences], list(knocks), fitting(laid)
    while all(hands):
        if playable := hands[seat] & fits:
            for card in preferences[seat]:
                if card & playable:
                    break
            hands[seat] ^= card
            fits = fits ^ card | BITS_OPENED[card]
        else:
            knocks[seat] += 1
        seat = NEXT_SEAT[seat]
    paid = [ANTE + count + hand.bit_count() for count, hand in zip(knocks, hands, strict=True)]
    return -paid[0] if hands[0] else sum(paid[1:])
