from cardhall.games.core.cards import in_pack_order
from cardhall.games.durak import rules
from cardhall.games.durak.deal import Deal


def deal_of(*hands, stock="", transfer=False):
    """Spades are trumps, and seat 0 attacks."""
    held = tuple(in_pack_order(hand.split()) for hand in hands)
    return rules.facing(Deal(held, tuple(stock.split()), "6S", transfer, 0, 1, 0, 6, (0,) * len(hands)), attacker=0)


def after(deal, *moves):
    for move in moves:
        deal = rules.apply(deal, deal.turn, move)
    return deal
