"""The coach of Liverpool Rummy."""

from collections.abc import Sequence

from cardhall.games.coach.advice import Hint, Note, Verdict
from cardhall.games.coach.review import Finding, TrialCoach
from cardhall.games.coach.trials import weigh
from cardhall.games.core.shapes import Reason, because
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.bots.simple import LiverpoolSight
from cardhall.games.liverpool.coach.hints import reason_for
from cardhall.games.liverpool.coach.suspects import LiverpoolChoice, suspect, work_to_suspect
from cardhall.games.liverpool.coach.trials import trial_of, with_follow_up_melds
from cardhall.games.liverpool.moves import DiscardCard, LiverpoolMove
from cardhall.games.liverpool.view import LiverpoolView

# The long rounds of sets, where most points are lost, get the largest shares of a review's work.
SHARES = {1: 0.04, 2: 0.08, 3: 0.13, 4: 0.12, 5: 0.25, 6: 0.13, 7: 0.25}
# A move is not played out if Hard estimates its cost at fewer points than this.
LEAST_PRIOR = 2


class LiverpoolCoach(TrialCoach[LiverpoolView, LiverpoolMove]):
    least_mistake, cost_digits = 3, 1
    # These are in the units of `Playout.work`.
    work_a_match, work_a_try = 600_000, 150_000
    work_to_examine = staticmethod(work_to_suspect)

    def hint(self, sight: LiverpoolSight) -> Hint[LiverpoolMove]:
        move = self.bots["hard"](sight)
        return Hint(move=move, reason=reason_for(move, Memory(sight)))

    def budget(self, sight: LiverpoolSight) -> float:
        return self.work_a_match * SHARES[sight.deal]

    def examine(self, choices: Sequence[LiverpoolChoice]) -> Finding[LiverpoolMove] | None:
        choice = choices[-1]
        if not (found := suspect(choice)):
            return None
        if found.prior < LEAST_PRIOR:
            return Finding(found.remark)
        reason = found.remark or verdict_on(choice.move, found.line[0], choice.sight.view.discard or "")
        return Finding(found.remark, Hint(move=found.line[0], reason=reason), trial_of(choices, found))

    def rejudge(self, choices: Sequence[LiverpoolChoice], note: Note[LiverpoolMove], move: LiverpoolMove) -> Verdict:
        if not (found := suspect(choices[-1])):  # The stored review was made by an earlier Hard.
            return Verdict(grade="unclear")
        return weigh(trial_of(choices, found, with_follow_up_melds(choices, move)), self.work_a_try, self.least_mistake)


def verdict_on(move: LiverpoolMove, better: LiverpoolMove, offered: str) -> Reason:
    if isinstance(move, DiscardCard) and isinstance(better, DiscardCard):
        return because("poor_discard", card=move.card, better=better.card)
    if move.type == "draw":
        return because("missed_discard" if move.pile == "stock" else "poor_draw", card=offered)
    return because("poor_buy" if move.type == "buy" else "missed_buy", card=offered)
