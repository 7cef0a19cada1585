"""Values every move. Hard's network values draws, answers and discards, and melding is valued from those."""

from dataclasses import replace
from functools import cache, reduce

from cardhall.games.core.cards import Cards
from cardhall.games.liverpool import rules
from cardhall.games.liverpool.bots import hard
from cardhall.games.liverpool.bots.hard.melding import melding_line
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.bots.simple import LiverpoolSight
from cardhall.games.liverpool.bots.worlds import as_seen
from cardhall.games.liverpool.coach.hints import is_last_turn
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.moves import AddCard, LayDown, LiverpoolMove, SwapJoker
from cardhall.games.liverpool.solver.additions import best_shedding
from cardhall.games.liverpool.view import view_of

MELDING = LayDown | AddCard | SwapJoker
# This is about how many points are lost by keeping a whole hand that could go down, which ends the round.
WHOLE_HAND = 40
# The network never sees a meld put off, and underprices that. These are fitted to play-outs: the points lost by not
# going out, and the share of the unmelded points that is lost when an opponent is down to one card.
STAYING_IN, AT_RISK = 10, 0.5


def values(sight: LiverpoolSight, *moves: LiverpoolMove) -> dict[LiverpoolMove, float]:
    """Hard always melds when it can, so its melding is taken as best, and any move that is as good costs nothing."""
    if len(sight.legal_moves) == 1 or (sight.view.phase == "play" and len(sight.view.hand or ()) == 1):
        return {}
    memory, view = Memory(sight), sight.view
    if view.phase != "play":
        taking = hard.values(memory)
        return dict.fromkeys(taking, max(taking.values())) if any_draw_goes_out(memory) else taking
    discards, line = hard.values(memory), melding_line(memory.hand, view, view.down[sight.seat])
    others = [move for move in (*moves, *sight.legal_moves) if isinstance(move, MELDING)]
    if not others:
        return discards
    if view.whole_hand:
        return dict.fromkeys([*line, *others], max(discards.values()) + WHOLE_HAND) | discards
    start, ends = as_seen(sight, memory), dict[Cards, Round]()

    @cache
    def value_with(hand: Cards) -> float:
        return max(hard.values(Memory(replace(sight, view=view_of(ends[hand], sight.seat)))).values())

    def value_after(*first: LiverpoolMove) -> float:
        """Ways of melding that leave the same hand are valued alike, and so are all that go out."""
        end = after_melding(start, *first)
        kept = end.hand if len(end.hand) > 1 else ()
        ends.setdefault(kept, end)
        return value_with(kept)

    best = value_after(*line) if line else max(discards.values())
    ceiling = best - least_cost_of_waiting(memory, after_melding(start, *line).hand) if line else best
    valued: dict[LiverpoolMove, float] = {move: value_after(move) for move in others if move not in line[:1]}
    valued |= {move: min(value, ceiling) for move, value in discards.items()}
    return dict.fromkeys(line[:1], best) | {move: min(value, best) for move, value in valued.items()}


def least_cost_of_waiting(memory: Memory, left: Cards) -> float:
    """Returns the least that a discard costs, when melding would have left only these cards."""
    unmelded = max(0, memory.contract.points(memory.hand) - memory.contract.points(left))
    return unmelded if is_last_turn(memory.view) else AT_RISK * memory.threat * unmelded + STAYING_IN * (len(left) == 1)


def any_draw_goes_out(memory: Memory) -> bool:
    """Tells whether the seat can add every card that it holds, and so go out by discarding whatever it draws."""
    view = memory.view
    may_add = view.phase == "draw" and view.down[memory.seat]
    return may_add and not best_shedding(memory.hand, view.melds, view.joker_swap).left


def after_melding(deal: Round, *first: LiverpoolMove) -> Round:
    """Returns the round after these moves, and after whatever melding Hard would follow them with."""

    def apply(deal: Round, move: LiverpoolMove) -> Round:
        return rules.apply(deal, deal.turn, move)

    deal = reduce(apply, first, deal)
    return deal if deal.ending else reduce(apply, melding_line(deal.hand, view_of(deal, deal.turn), down=True), deal)
