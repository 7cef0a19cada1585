"""The baseline, which always plays its lowest cards."""

from cardhall.games.cards import in_pack_order
from cardhall.games.dealing import Seat
from cardhall.games.hands import by_rank
from cardhall.games.president.deal import HEIGHT, RANK_ORDER, Deal, low_to_high
from cardhall.games.president.moves import PASS, PresidentMove, giving, playing


def plain(deal: Deal, seat: Seat) -> PresidentMove:
    hand, top = deal.hands[seat], deal.top
    if tribute := deal.unanswered:
        return giving(in_pack_order(low_to_high(hand)[: len(tribute.cards)]))
    groups = by_rank(hand)
    if not top:
        return playing(groups[min(groups, key=HEIGHT.__getitem__)])
    for rank in RANK_ORDER[HEIGHT[top[0][0]] + 1 :]:
        if len(groups.get(rank, ())) >= len(top):
            return playing(groups[rank][: len(top)])
    return PASS
