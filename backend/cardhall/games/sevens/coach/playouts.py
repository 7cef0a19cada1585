"""Plays deals out quickly, on bitmasks, between heuristic players."""

from collections.abc import Sequence
from functools import cache

from cardhall.games.core.cards import PACK_ORDER
from cardhall.games.core.dealing import Seat
from cardhall.games.sevens.bots.simple import Style
from cardhall.games.sevens.deal import ANTE
from cardhall.games.sevens.rows import Rows


@cache
def reluctance(style: Style, card: int, held_behind: int, rows: Rows) -> int:
    """Returns a sort key. The style plays its cards from the lowest key up, with ties in pack order."""
    name = rows.card[card]
    hand = tuple(other for other in rows.behind[name] if rows.bit[other] & held_behind)
    return PACK_ORDER[name] - 64 * style(name, hand, rows)


def preference(style: Style, cards: Sequence[int], rows: Rows) -> list[int]:
    """Sorts a hand once for the whole deal, since a card's value depends only on cards that must follow it."""
    hand, behind = sum(cards), rows.bits_behind
    return sorted(cards, key=lambda card: reluctance(style, card, hand & behind[card], rows))


def play_out(
    preferences: Sequence[Sequence[int]], laid: int, seat: Seat, knocks: Sequence[int], rows: Rows
) -> list[int]:
    """Returns each seat's score, if `seat` moves next and each plays the first of its cards that fits."""
    hands, knocks, fits = [sum(cards) & ~laid for cards in preferences], list(knocks), rows.fitting(laid)
    opened, seats = rows.bits_opened, len(hands)
    while all(hands):
        if playable := hands[seat] & fits:
            for card in preferences[seat]:
                if card & playable:
                    break
            hands[seat] ^= card
            fits = fits ^ card | opened[card]
        else:
            knocks[seat] += 1
        seat = (seat + 1) % seats
    scores = [-ANTE - count - hand.bit_count() for count, hand in zip(knocks, hands, strict=True)]
    scores[hands.index(0)] -= sum(scores)
    return scores
