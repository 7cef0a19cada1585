from cardhall.games.cheat.moves import CALL, PASS, CheatMove
from cardhall.games.cheat.view import CheatOpenClaim, CheatView
from cardhall.games.core.cards import SUITS, Card
from cardhall.games.core.orders import Orders
from cardhall.games.core.sight import Sight

PILE = -1


class CheatOrders(Orders):
    believe: bool = False
    """Cheat: call a claim that is provably false or would end the deal, and pass any other."""

    def choose(self, sight: Sight[CheatView, CheatMove]) -> CheatMove | None:
        if not (self.believe and (claim := sight.view.claim)):
            return None
        return CALL if is_provably_false(claim, sight) or not sight.view.hand_sizes[claim.seat] else PASS


def is_provably_false(claim: CheatOpenClaim, sight: Sight[CheatView, CheatMove]) -> bool:
    unheld = [card for suit in SUITS if (card := claim.rank + suit) not in (sight.view.hand or ())]
    return sum(claim.seat in places_of(card, sight) for card in unheld) < claim.count


def places_of(card: Card, sight: Sight[CheatView, CheatMove]) -> set[int]:
    """Returns each seat that, from what this one has seen, may have held the card before the open claim."""
    places = set(range(len(sight.view.hand_sizes)))
    for entry in sight.log:
        if entry.seat is None:
            continue
        move = entry.move.type if entry.move else None
        if (move == "claim" and card in entry.move.cards) or (entry.kind == "challenge" and card in entry.cards):
            places = {PILE}
        elif move == "claimed" and entry.seat in places:
            places.add(PILE)
        elif entry.kind == "pile_taken" and card in entry.cards:
            places = {entry.seat}
        elif entry.kind == "pile_taken" and PILE in places:
            places = (places - {PILE}) | {entry.seat}
    return places
