"""Solves a deal exactly, against Mediums and with every hand visible."""

from functools import cache

from cardhall.games.core.dealing import Seat
from cardhall.games.sevens.bots.simple import medium_worth
from cardhall.games.sevens.coach.playouts import preference
from cardhall.games.sevens.deal import Deal
from cardhall.games.sevens.moves import KNOCK, PLAYS, SevensMove

# A line holds whether the seat wins, the chips still to be won or paid, and its cards in order (0 for a knock).
# Any win beats any loss, so the knocks already made cannot change which line is best.
Line = tuple[bool, int, tuple[int, ...]]


def best_line(deal: Deal, seat: Seat) -> list[SevensMove]:
    """Returns the seat's best moves for the rest of the deal."""
    rows, seats = deal.rows, len(deal.hands)
    hands = [[rows.bit[card] for card in deal.hands[(seat + place) % seats]] for place in range(seats)]
    held, preferences = list(map(sum, hands)), [preference(medium_worth, hand, rows) for hand in hands]

    def fits(laid: int) -> int:
        return rows.fitting(laid) if laid else rows.bit[rows.opening]

    @cache
    def from_own_turn(laid: int) -> Line:
        """The cards laid determine every hand, so they alone are the cache key."""
        playable = held[0] & fits(laid)
        lines = [after_own(laid | card, card) for card in hands[0] if card & playable] or [after_own(laid, 0)]
        return max(lines, key=lambda line: line[:2])

    def after_own(laid: int, card: int) -> Line:
        if not held[0] & ~laid:
            return True, (sum(held) & ~laid).bit_count(), (card,)
        wins, chips, cards = from_others_turn(laid, 1)
        return wins, chips - (not wins and not card), (card, *cards)

    def from_others_turn(laid: int, first: int) -> Line:
        knocks = 0
        for place in range(first, seats):
            playable = held[place] & fits(laid)
            laid |= next((card for card in preferences[place] if card & playable), 0)
            knocks += not playable
            if not held[place] & ~laid:
                return False, -(held[0] & ~laid).bit_count(), ()
        wins, chips, cards = from_own_turn(laid)
        return wins, chips + knocks * wins, cards

    _, _, cards = from_others_turn(rows.bits(deal.table), (deal.turn - seat) % seats or seats)
    from_own_turn.cache_clear()
    return [PLAYS[rows.card[card]] if card else KNOCK for card in cards]
