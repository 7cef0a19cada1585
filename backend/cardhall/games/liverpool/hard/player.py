"""Hard's choice at any moment of a turn."""

from cardhall.games.cards import Card, Cards, without
from cardhall.games.liverpool.bots import LiverpoolSight, taking
from cardhall.games.liverpool.contracts import CONTRACTS
from cardhall.games.liverpool.hard.features import Moment, move_facts, table_facts
from cardhall.games.liverpool.hard.memory import Memory
from cardhall.games.liverpool.hard.network import trained
from cardhall.games.liverpool.hard.shedding import best_shedding, following, lay_downs, lightest_lay_down
from cardhall.games.liverpool.melds import HEIGHT
from cardhall.games.liverpool.moves import DISCARDS, DRAW_DISCARD, AddCard, LayDown, LiverpoolMove


def hard(sight: LiverpoolSight) -> LiverpoolMove:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    if move := melding(sight):
        return move
    memory = Memory(sight)
    if way_out(memory):
        return DRAW_DISCARD
    rated = ratings(memory)
    return min(rated, key=rated.__getitem__)


def melding(sight: LiverpoolSight) -> LayDown | AddCard | None:
    """Hard lays down and adds whenever it can."""
    view, kinds = sight.view, {move.type for move in sight.legal_moves}
    if "lay_down" in kinds:
        return lightest_lay_down(view.hand or (), CONTRACTS[view.round], view.melds)
    return best_shedding(view.hand or (), view.melds).additions[0] if "add" in kinds else None


def way_out(memory: Memory) -> bool:
    """Whether drawing the discard is sure to put the seat out this turn, which no estimate should overrule."""
    view = memory.view
    return view.phase == "draw" and view.discard is not None and fewest_left((*memory.hand, view.discard), memory) <= 1


def fewest_left(hand: Cards, memory: Memory) -> int:
    melds = memory.view.melds
    if memory.view.down[memory.seat]:
        return len(best_shedding(hand, melds).left)
    ways = (following(lay_down, hand, melds) for lay_down in lay_downs(hand, memory.contract))
    return min((len(way.left) for way in ways), default=len(hand))


def ratings(memory: Memory) -> dict[LiverpoolMove, float]:
    """Each answer, draw or discard that is open, with the points by which the seat then expects to trail."""
    facts = options(memory)
    return dict(zip(facts, trained().values(table_facts(memory), facts.values()), strict=True))


def options(memory: Memory) -> dict[LiverpoolMove, list[float]]:
    view, hand = memory.view, memory.hand
    if view.phase == "play":
        return {DISCARDS[card]: facts for card, facts in discard_facts(memory).items()}
    buying = view.phase == "buy"
    left, taken = (Moment.PASSED, Moment.BOUGHT) if buying else (Moment.DREW_STOCK, Moment.DREW_DISCARD)
    facts = {taking(view, False): move_facts(memory, left, hand, view.discard if buying else None)}
    if view.discard:
        facts[taking(view, True)] = move_facts(memory, taken, (*hand, view.discard), None)
    return facts


def discard_facts(memory: Memory) -> dict[Card, list[float]]:
    """Suits do not matter in a round without a run, so there each rank is worked out once."""
    alike = {card: card if memory.contract.run_size else HEIGHT.get(card) for card in memory.hand}
    facts = {
        kind: move_facts(memory, Moment.DISCARDED, without(memory.hand, card), card)
        for kind, card in {kind: card for card, kind in alike.items()}.items()
    }
    return {card: facts[kind] for card, kind in alike.items()}
