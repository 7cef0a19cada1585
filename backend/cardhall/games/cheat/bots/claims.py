"""The claims that Hard considers, out of the thousands that a large hand allows."""

from cardhall.games.cheat.bots.simple import claiming
from cardhall.games.cheat.deal import NEIGHBOURS, Deal
from cardhall.games.cheat.moves import CALL, PASS, CheatMove
from cardhall.games.cheat.rules import MOST_CARDS
from cardhall.games.core.cards import RANKS, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank


def distinct_moves(deal: Deal, seat: Seat) -> list[CheatMove]:
    """Lists claims of each allowed rank, with all or none of its cards and each number of false ones.

    On an empty pile, it lists false claims only of the hand's longest rank and its shortest.
    """
    if deal.asked:
        return [CALL, PASS]
    groups, claims, bluffed = by_rank(deal.hands[seat]), list[CheatMove](), deal.ranks
    if len(deal.ranks) == len(RANKS):
        lengths = {rank: len(groups[rank]) for rank in RANKS if rank in groups}
        bluffed = max(lengths, key=lengths.__getitem__), min(lengths, key=lengths.__getitem__)
    for rank in deal.ranks:
        true, spare = groups.get(rank, ()), least_useful(deal, groups, rank) if rank in bluffed else ()
        if true:
            claims += [claiming(rank, true + spare[:lies]) for lies in range(len(spare[: MOST_CARDS - len(true)]) + 1)]
        claims += [claiming(rank, spare[:lies]) for lies in range(1, len(spare) + 1)]
    return claims


def least_useful(deal: Deal, groups: dict[str, Cards], rank: str) -> Cards:
    """Returns up to four cards of other ranks: those due last if the ranks ascend, or else the most isolated."""

    def usefulness(other: str) -> tuple[int, ...]:
        steps = (RANKS.index(other) - RANKS.index(rank)) % len(RANKS)
        if deal.ascending:
            return (-(steps * pow(len(deal.hands), -1, len(RANKS)) % len(RANKS)),)
        near = len(groups.keys() & NEIGHBOURS[other])
        return len(groups[other]), near, -min(steps, len(RANKS) - steps), RANKS.index(other)

    return tuple(card for other in sorted(groups.keys() - {rank}, key=usefulness) for card in groups[other])[
        :MOST_CARDS
    ]
