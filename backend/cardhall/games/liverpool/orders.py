from typing import Annotated, Self

from pydantic import Field

from cardhall.games.core.cards import JOKER, PACK, Card, Cards, NamedCard
from cardhall.games.core.orders import Orders
from cardhall.games.core.sight import Sight
from cardhall.games.liverpool.contracts import DECK, Contract
from cardhall.games.liverpool.melds import ladders
from cardhall.games.liverpool.moves import BUY, PASS, LiverpoolMove
from cardhall.games.liverpool.solver.distance import brings_nearer
from cardhall.games.liverpool.view import LiverpoolView


class LiverpoolOrders(Orders):
    ended_by = {"buy": ("deal",)}

    buy: Annotated[tuple[NamedCard, ...], Field(max_length=len(DECK))] | None = None
    """Liverpool Rummy: for the rest of this round, buy these cards and pass all others. Null asks again."""
    pass_unhelpful: bool = False
    """Liverpool Rummy: while `buy` is null, pass unless the view's `discard_helps`."""

    @classmethod
    def suggested(cls, sight: Sight[LiverpoolView, LiverpoolMove]) -> Self:
        """A buy costs a penalty card, so this leaves out cards that only begin a meld."""
        view = sight.view
        if view.hand is None or view.down[sight.seat] or view.whole_hand:
            return cls(buy=())
        hand, terms = view.hand, view.terms
        wanted = [card for card in PACK if has_two_partners(card, hand, terms) and brings_nearer(card, hand, terms)]
        return cls(buy=(*wanted, JOKER))

    def choose(self, sight: Sight[LiverpoolView, LiverpoolMove]) -> LiverpoolMove | None:
        if PASS not in sight.legal_moves:
            return None
        if self.buy is not None:
            return BUY if sight.view.discard in self.buy else PASS
        return PASS if self.pass_unhelpful and not sight.view.discard_helps else None


def has_two_partners(card: Card, hand: Cards, contract: Contract) -> bool:
    """Tells whether the hand has two natural cards that could share one of the contract's melds with this one."""
    if contract.sets and sum(held[0] == card[0] for held in hand if held != JOKER) >= 2:
        return True
    size = contract.run_size
    ladders_used = ladders(contract.high_aces).values() if contract.runs else ()
    runs = (ladder[low : low + size] for ladder in ladders_used for low in range(len(ladder) - size + 1))
    return any(card in run and len(set(run).intersection(hand) - {card}) >= 2 for run in runs)
