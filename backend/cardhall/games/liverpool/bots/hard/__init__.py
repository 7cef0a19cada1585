"""Hard counts the cards, remembers what each opponent took, and values its moves with a network."""

from cardhall.games.bots.network import Candidates, promoted, trained
from cardhall.games.core.cards import JOKER, PACK, Card
from cardhall.games.liverpool.bots.hard import whole_hand
from cardhall.games.liverpool.bots.hard.endgame import best_for_the_match
from cardhall.games.liverpool.bots.hard.features import Moment, move_features, table_features
from cardhall.games.liverpool.bots.hard.melding import cards_left, melding_line
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.bots.simple import LiverpoolSight, taking
from cardhall.games.liverpool.melds import HEIGHT
from cardhall.games.liverpool.moves import BUY, DISCARDS, DRAW_DISCARD, PASS, DiscardCard, LiverpoolMove

# This is the cost of a buy, in points, when every card in the hand must be melded.
WHOLE_HAND_BUY = 10


def choose(sight: LiverpoolSight) -> LiverpoolMove:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    if move := melding_move(sight):
        return move
    memory = Memory(sight)
    return DRAW_DISCARD if way_out(memory) else best_for_the_match(values(memory), memory, sight)


def melding_move(sight: LiverpoolSight) -> LiverpoolMove | None:
    """Returns a lay-down, swap or addition if there is one, since Hard always melds when it can."""
    view = sight.view
    if view.phase != "play" or isinstance(sight.legal_moves[0], DiscardCard):
        return None
    return next(iter(melding_line(view.hand or (), view, view.down[sight.seat])), None)


def way_out(memory: Memory) -> bool:
    """Tells whether drawing the discard is sure to put the seat out this turn. This overrides the network."""
    view = memory.view
    if view.phase != "draw" or view.discard is None:
        return False
    hand, down = (*memory.hand, view.discard), view.down[memory.seat]
    if view.exact_melds and not down and len(hand) > memory.contract.size + 1:
        return False
    return cards_left(hand, melding_line(hand, view, down)) <= 1


def values(memory: Memory) -> dict[LiverpoolMove, float]:
    """Returns each legal answer, draw or discard, with the points by which the seat can then expect to lead."""
    view = memory.view
    if view.whole_hand and view.phase == "buy":
        return {PASS: 0, BUY: -WHOLE_HAND_BUY}
    if view.whole_hand and memory.contract.runs:
        valued = {move: -cost for move, cost in whole_hand.costs(memory).items()}
    else:
        network = trained(__name__, memory.options.contracts)
        valued = network.values(candidates(memory))
        if view.phase != "play" and view.discard == JOKER:
            # Jokers are so seldom discarded that the network underrates them. One is as good as any card it stands for.
            take = taking(view, True)
            valued[take] = max(valued[take], *network.values(naturals_in_its_place(memory)).values())
    return promoted(valued, [DRAW_DISCARD] * way_out(memory))


def candidates(memory: Memory) -> Candidates[LiverpoolMove]:
    view = memory.view
    if view.phase == "play":
        features: dict[LiverpoolMove, list[float]] = {DISCARDS[card]: each for card, each in discards(memory).items()}
    else:
        left, taken = (
            (Moment.PASSED, Moment.BOUGHT) if view.phase == "buy" else (Moment.DREW_STOCK, Moment.DREW_DISCARD)
        )
        features = {taking(view, False): move_features(memory, left, view.discard)}
        if view.discard:
            features[taking(view, True)] = move_features(memory, taken, view.discard)
    return Candidates(table_features(memory), list(features), list(features.values()))


def naturals_in_its_place(memory: Memory) -> Candidates[Card]:
    """Returns the taking of each natural card, as if it were the discard."""
    moment = Moment.BOUGHT if memory.view.phase == "buy" else Moment.DREW_DISCARD
    return Candidates(table_features(memory), list(PACK), [move_features(memory, moment, card) for card in PACK])


def discards(memory: Memory) -> dict[Card, list[float]]:
    """Returns each discard's features. In a round without runs suits do not matter, so each rank is done once."""
    alike = {card: card if memory.contract.run_size else HEIGHT.get(card) for card in memory.hand}
    firsts = {kind: card for card, kind in reversed(alike.items())}
    features = {kind: move_features(memory, Moment.DISCARDED, card) for kind, card in firsts.items()}
    return {card: features[kind] for card, kind in alike.items()}
