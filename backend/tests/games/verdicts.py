"""The checks that every game with a `PricingCoach` has in common."""

from cardhall.games.match.coaching import hint_for
from tests.games.sentences import Claim

# Ratings are given to three places.
ROUNDING = 0.0015


class JudgedClaim(Claim):
    _matches, _pairs = 2, 2
    """How many matches are swept, and how many pairs of moves are compared at each choice."""

    def _essence(self, move):
        """What is left of a move without the details that make no difference."""
        return move

    def _after(self):
        return self.game.rules.apply(self.deal, self.seat, self.move)

    def _left(self):
        return self._after().hands[self.seat]

    def _others_cards(self):
        return [card for seat, hand in enumerate(self.deal.hands) if seat != self.seat for card in hand]

    def _both(self, measure):
        """A measure of this move, and of its rival."""
        return measure(self), measure(self._of_rival())

    def _shortfall(self):
        made = next(rating for rating in self.note.ratings if rating.move == self.move)
        return max(rating.expected for rating in self.note.ratings) - made.expected - made.margin

    def hard_prefers(self):
        return self.move == hint_for(self.position, self.seat).move

    def as_hard(self):
        """Hard rates it as good as any other move."""
        return self._shortfall() <= ROUNDING and self.note.cost == 0 and not self.note.mistake

    def not_proven(self):
        """Hard rates another move higher, but play-outs have not shown this one to be a mistake."""
        return self._shortfall() >= -ROUNDING and self.note.cost > 0 and not self.note.mistake

    def did_better(self):
        """In play-outs, it did better than your move."""
        return self.note.mistake and self.move == self.note.better
