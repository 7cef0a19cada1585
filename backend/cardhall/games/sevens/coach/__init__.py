"""The coach of Sevens, whose play-outs are quick enough to rate every card."""

from collections.abc import Sequence

from cardhall.games.coach.advice import DealReview, Hint, Note, Verdict
from cardhall.games.coach.base import Coach
from cardhall.games.coach.trials import is_mistake
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import because
from cardhall.games.sevens.bots.simple import SevensSight
from cardhall.games.sevens.coach import solver
from cardhall.games.sevens.coach.hints import reason_for
from cardhall.games.sevens.coach.review import LEAST_MISTAKE, SevensChoice, edge, hand_worth, judge
from cardhall.games.sevens.deal import Deal
from cardhall.games.sevens.moves import Play, SevensMove
from cardhall.games.sevens.view import SevensView


class SevensCoach(Coach[SevensView, SevensMove]):
    def hint(self, sight: SevensSight) -> Hint[SevensMove]:
        move = self.bots["hard"](sight)
        reason = reason_for(move.card, sight) if isinstance(move, Play) else because("nothing_fits")
        return Hint(move=move, reason=reason)

    def review(self, choices: Sequence[SevensChoice]) -> DealReview[SevensMove]:
        real = [choice for choice in choices if len(choice.sight.legal_moves) > 1]
        notes = tuple(map(judge, real))
        return DealReview(
            deal=choices[0].sight.deal,
            notes=notes,
            dealt=round(hand_worth(choices[0].sight), 2),
            played=round(sum(edge(note, choice.sight) for note, choice in zip(notes, real, strict=True)), 2),
        )

    def rejudge(self, choices: Sequence[SevensChoice], note: Note[SevensMove], move: SevensMove) -> Verdict:
        """Grades the card from the note's ratings. It is good if the review would not have called it a mistake."""
        rating = next(rating for rating in note.ratings if rating.move == move)
        gap = round(note.ratings[0].expected - rating.expected, 2)
        wrong = is_mistake(gap, rating.margin, LEAST_MISTAKE) and self.bots["hard"](choices[-1].sight) != move
        return Verdict(grade="mistake" if wrong else "good", cost=gap, margin=rating.margin)

    def best_line(self, deal: Deal, seat: Seat, medium_version: int) -> list[SevensMove] | None:
        return solver.best_line(deal, seat) if medium_version == 1 else None
