from cardhall.games.cheat.moves import CALL, PASS, CheatClaim, CheatMove
from cardhall.games.cheat.view import CheatView
from cardhall.games.hands import by_rank
from cardhall.games.protocol import Sight


def plain(sight: Sight[CheatView, CheatMove]) -> CheatMove:
    view, hand = sight.view, sight.view.hand or ()
    groups = by_rank(hand)
    if claim := view.claim:
        impossible = len(groups.get(claim.rank, ())) + claim.count > 4
        return CALL if impossible or not view.hand_sizes[claim.seat] else PASS
    rank = max(view.ranks, key=lambda rank: len(groups.get(rank, ())))
    return CheatClaim(rank=rank, cards=groups.get(rank, hand[:1]))
