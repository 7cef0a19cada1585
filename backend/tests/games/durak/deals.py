from cardhall.games.core.cards import in_pack_order
from cardhall.games.durak import rules
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.options import DurakOptions


def deal_of(*hands, stock="", **options):
    """Spades are trumps, and seat 0 attacks."""
    held = tuple(in_pack_order(hand.split()) for hand in hands)
    deal = Deal(held, tuple(stock.split()), "6S", DurakOptions(**options), 0, 1, 0, 6, (0,) * len(hands))
    return rules.facing(deal, attacker=0)


def after(deal, *moves):
    for move in moves:
        deal = rules.apply(deal, deal.turn, move)
    return deal
