"""The coach of Liverpool Rummy."""

from collections.abc import Iterator, Sequence

from cardhall.games.coach.accuracy import Standard, standard_of
from cardhall.games.coach.pricing import Fault, PricingCoach
from cardhall.games.coach.trials import Sample
from cardhall.games.core.rules import AnyRules
from cardhall.games.core.shapes import Reason
from cardhall.games.core.sight import Choice
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.bots.simple import LiverpoolSight
from cardhall.games.liverpool.bots.worlds import as_seen
from cardhall.games.liverpool.coach import mistakes, trials, values
from cardhall.games.liverpool.coach.hints import reason_for
from cardhall.games.liverpool.contracts import points
from cardhall.games.liverpool.moves import LiverpoolMove
from cardhall.games.liverpool.view import LiverpoolView

# This is in points.
LEAST_WORST_CASE = 50


class LiverpoolCoach(PricingCoach[LiverpoolView, LiverpoolMove]):
    least_mistake = 3
    # These are in the units of `Playout.work`.
    work_a_match, work_a_try = 600_000, 150_000
    kinds = mistakes.KINDS

    values = staticmethod(values.values)

    def explain(self, sight: LiverpoolSight, move: LiverpoolMove) -> Reason:
        return reason_for(move, Memory(sight))

    def standard(self, rules: AnyRules) -> Standard:
        return standard_of(rules, f"{rules.options.contracts}-standards")

    def fault(self, sight: LiverpoolSight, played: LiverpoolMove, better: LiverpoolMove) -> Fault:
        memory = Memory(sight)
        if sight.view.phase != "play":
            return mistakes.fault_in_taking(memory, better)
        if played.type == "discard" and better.type == "discard":
            return mistakes.fault_in_discard(memory, played.card, better.card)
        return mistakes.fault_in_melding(memory, as_seen(sight, memory), played, better)

    def worst_case(self, sight: LiverpoolSight) -> float:
        """A lucky card can take the whole hand off the score."""
        return max(LEAST_WORST_CASE, points(sight.view.hand or ()))

    def samples(
        self, choices: Sequence[Choice[LiverpoolView, LiverpoolMove]], move: LiverpoolMove, rival: LiverpoolMove
    ) -> Iterator[Sample]:
        return trials.samples([choice.sight for choice in choices], move, rival)
