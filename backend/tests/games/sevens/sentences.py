from cardhall.games.core.cards import PACK
from cardhall.games.core.rules import IllegalMove
from cardhall.games.sevens import rules
from tests.games.sentences import Claim


def laid(deal, card):
    """The deal once whoever holds the card has played it, or None if the rules refuse."""
    try:
        return rules.play(deal, next((seat for seat, hand in enumerate(deal.hands) if card in hand), 0), card)
    except IllegalMove:
        return None


def stuck_behind(deal, kept):
    """The cards that nobody can play while that one is kept."""
    while playable := deal.fitting - {kept}:
        for card in playable:
            deal = laid(deal, card)
    return set(PACK) - {kept, *deal.table}


class Sentences(Claim):
    def _keeps(self, card):
        return card != self.move.card and card in self.hand and laid(self.deal, card)

    def _behind(self):
        """How far the card played is rated below the best, and the margin of that."""
        made = next(rating for rating in self.note.ratings if rating.move == self.note.move)
        return round(max(rating.expected for rating in self.note.ratings) - made.expected, 2), made.margin

    def nothing_fits(self):
        """None of your cards fits."""
        return self.deal.fitting.isdisjoint(self.hand)

    def only_card(self):
        """It is the only card of yours that fits."""
        return self.deal.fitting.intersection(self.hand) == {self.move.card}

    def goes_out(self):
        """It is your last card, and wins the deal."""
        return self.hand == (self.move.card,) and laid(self.deal, self.move.card).winner == self.seat

    def opens_nothing(self):
        """It opens nothing for the others."""
        return laid(self.deal, self.move.card).fitting - self.deal.fitting <= set(self.hand)

    def opens_the_way(self, card):
        """It opens the way to your ${card}."""
        return card in self.hand and card in stuck_behind(self.deal, self.move.card)

    def holds_back(self, card, count):
        """You keep the ${card}, which holds up ${count} of the others' cards."""
        return self._keeps(card) and len(stuck_behind(self.deal, card).difference(self.hand)) == count > 0

    def keeps_a_safe_card(self, card):
        """You keep the ${card} for a turn when nothing else fits."""
        return self._keeps(card) and laid(laid(self.deal, self.move.card), card)

    def best_card(self):
        """No card rated higher."""
        return self._behind()[0] == 0

    def too_close(self):
        """Another card rated higher, but by too little to count."""
        gap, margin = self._behind()
        return 0 < gap <= max(margin, 0.25) and not self.note.mistake

    def hard_agrees(self):
        """Another card rated higher, but Hard would have played yours too."""
        return self._behind()[0] > 0 and self.move == self.note.move and self.hard_prefers()
