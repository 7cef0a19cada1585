"""Hard's choice at any moment of a turn."""

from cardhall.games.cards import without
from cardhall.games.liverpool.bots import LiverpoolSight, taking
from cardhall.games.liverpool.contracts import CONTRACTS
from cardhall.games.liverpool.hard.features import Moment, move_facts, table_facts
from cardhall.games.liverpool.hard.memory import Memory
from cardhall.games.liverpool.hard.network import trained
from cardhall.games.liverpool.hard.shedding import best_shedding, lightest_lay_down
from cardhall.games.liverpool.moves import DISCARDS, AddCard, LayDown, LiverpoolMove


def hard(sight: LiverpoolSight) -> LiverpoolMove:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    if move := melding(sight):
        return move
    rated = ratings(Memory(sight))
    return min(rated, key=rated.__getitem__)


def melding(sight: LiverpoolSight) -> LayDown | AddCard | None:
    """Hard lays down and adds whenever it can."""
    view, kinds = sight.view, {move.type for move in sight.legal_moves}
    if "lay_down" in kinds:
        return lightest_lay_down(view.hand or (), CONTRACTS[view.round], view.melds)
    return best_shedding(view.hand or (), view.melds).additions[0] if "add" in kinds else None


def ratings(memory: Memory) -> dict[LiverpoolMove, float]:
    """Each answer, draw or discard that is open, with the points by which the seat then expects to trail."""
    facts = options(memory)
    return dict(zip(facts, trained().values(table_facts(memory), list(facts.values())), strict=True))


def options(memory: Memory) -> dict[LiverpoolMove, list[float]]:
    view, hand = memory.view, memory.hand
    if view.phase == "play":
        return {
            DISCARDS[card]: move_facts(memory, Moment.DISCARDED, without(hand, card), card)
            for card in dict.fromkeys(hand)
        }
    buying = view.phase == "buy"
    left, taken = (Moment.PASSED, Moment.BOUGHT) if buying else (Moment.DREW_STOCK, Moment.DREW_DISCARD)
    facts = {taking(view, False): move_facts(memory, left, hand, view.discard if buying else None)}
    if view.discard:
        facts[taking(view, True)] = move_facts(memory, taken, (*hand, view.discard), None)
    return facts
