"""The coach of Sevens."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from cardhall.games.coach.pricing import Fault, PricingCoach
from cardhall.games.coach.trials import Sample
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import Reason, because
from cardhall.games.core.sight import Choice
from cardhall.games.sevens.bots import hard
from cardhall.games.sevens.bots.simple import SevensSight, holdback_worth, medium_worth
from cardhall.games.sevens.coach import mistakes, solver
from cardhall.games.sevens.coach.hints import reason_for
from cardhall.games.sevens.coach.playouts import play_out, preference
from cardhall.games.sevens.coach.worlds import sample_worlds
from cardhall.games.sevens.deal import Deal
from cardhall.games.sevens.moves import Play, SevensMove
from cardhall.games.sevens.view import SevensView

# The review is not told who the opponents were, so each is as likely to play toward its cards as to hold back.
STYLES = (medium_worth, holdback_worth)


class SevensCoach(PricingCoach[SevensView, SevensMove]):
    least_mistake = 0.5
    # The work is in worlds.
    work_a_match, work_a_try = 12_000, 800
    kinds = mistakes.KINDS

    def explain(self, sight: SevensSight, move: SevensMove) -> Reason:
        return reason_for(move.card, sight) if isinstance(move, Play) else because("nothing_fits")

    def values(self, sight: SevensSight, *moves: SevensMove) -> Mapping[SevensMove, float]:
        """The values are in the seat's own chips."""
        return hard.values(sight) if len(sight.legal_moves) > 1 else {}

    def fault(self, sight: SevensSight, played: SevensMove, better: SevensMove) -> Fault:
        assert isinstance(played, Play)
        assert isinstance(better, Play)
        return mistakes.fault(sight.view.hand or (), sight.view.rows, played.card, better.card)

    def worst_case(self, sight: SevensSight) -> float:
        return sight.view.pot + len(sight.view.hand_sizes)

    def samples(
        self, choices: Sequence[Choice[SevensView, SevensMove]], move: SevensMove, rival: SevensMove
    ) -> Iterator[Sample]:
        sight = choices[-1].sight
        memory, random, rows = hard.recall(sight), Random(sight.luck), sight.view.rows
        own = preference(holdback_worth, [rows.bit[card] for card in sight.view.hand or ()], rows)
        knocks = [player.knocks for player in memory.players]
        cards = [rows.bit[each.card] for each in (move, rival) if isinstance(each, Play)]
        for hands in sample_worlds(memory, random):
            preferences = [own, *(preference(random.choice(STYLES), hand, rows) for hand in hands)]
            made, other = (play_out(preferences, memory.laid | card, 1, knocks, rows)[0] for card in cards)
            yield Sample(other - made, 1)

    def best_line(self, deal: Deal, seat: Seat, medium_version: int) -> list[SevensMove] | None:
        return solver.best_line(deal, seat) if medium_version == 1 else None
