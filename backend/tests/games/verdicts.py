"""The checks that every game with a `StrategyCoach` has in common."""

from cardhall.games.match.coaching import hint_for
from tests.games.sentences import Claim


class JudgedClaim(Claim):
    def _hinted(self):
        return hint_for(self.position, self.seat).move

    def _same_as_hinted(self):
        return self._essence(self.move) == self._essence(self._hinted())

    def _essence(self, move):
        """What is left of a move without the details that make no difference."""
        return move

    def _after(self):
        return self.game.rules.apply(self.deal, self.seat, self.move)

    def _others_cards(self):
        return [card for seat, hand in enumerate(self.deal.hands) if seat != self.seat for card in hand]

    def hard_prefers(self):
        return self.move == self._hinted()

    def as_hard(self):
        """Hard would have done the same."""
        return self._same_as_hinted() and not self.note.mistake

    def not_proven(self):
        """Hard would have done something else, but play-outs did not show that to be better."""
        return not self._same_as_hinted() and not self.note.mistake
