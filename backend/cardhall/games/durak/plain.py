"""The baseline, which always spends its cheapest card."""

from cardhall.games.dealing import Seat
from cardhall.games.durak.cards import PRICES, beats
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.moves import ATTACKS, PASS, TAKE, DurakMove, defence
from cardhall.games.durak.rules import throwable


def plain(deal: Deal, seat: Seat) -> DurakMove:
    hand, trumps = deal.hands[seat], deal.trumps
    price = PRICES[trumps].__getitem__
    if not deal.table:
        return ATTACKS[min(hand, key=price)]
    if seat == deal.defender:
        ways = [(price(card), attack, card) for attack in deal.unbeaten for card in hand if beats(card, attack, trumps)]
        if not ways:
            return TAKE
        _, attack, card = min(ways)
        return defence(card, attack)
    cards = [card for card in throwable(deal, hand) if card[1] != trumps or not deal.stock]
    return ATTACKS[min(cards, key=price)] if cards else PASS
