"""The coach of Sevens, whose play-outs are quick enough to rate every card."""

from collections.abc import Sequence

from cardhall.games.coach.advice import DealReview, Hint, Note, Verdict
from cardhall.games.coach.base import Coach
from cardhall.games.core.dealing import Seat
from cardhall.games.sevens.bots.simple import SevensSight
from cardhall.games.sevens.coach import hints, review, solver
from cardhall.games.sevens.coach.review import SevensChoice
from cardhall.games.sevens.deal import Deal
from cardhall.games.sevens.moves import SevensMove
from cardhall.games.sevens.view import SevensView


class SevensCoach(Coach[SevensView, SevensMove]):
    def hint(self, sight: SevensSight) -> Hint[SevensMove]:
        return hints.hint(sight)

    def review(self, choices: Sequence[SevensChoice]) -> DealReview[SevensMove]:
        return review.review(choices)

    def rejudge(self, choices: Sequence[SevensChoice], note: Note[SevensMove], move: SevensMove) -> Verdict:
        return review.rejudge(choices[-1].sight, note, move)

    def best_line(self, deal: Deal, seat: Seat, medium_version: int) -> list[SevensMove] | None:
        return solver.best_line(deal, seat) if medium_version == 1 else None
