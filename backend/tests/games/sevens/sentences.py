from cardhall.games.core.cards import PACK
from cardhall.games.core.rules import IllegalMove
from cardhall.games.sevens import rules
from tests.games.verdicts import JudgedClaim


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


class Sentences(JudgedClaim):
    _matches, _pairs = 1, 1

    def _keeps(self, card):
        return card != self.move.card and card in self.hand and laid(self.deal, card)

    def _own_behind(self):
        return stuck_behind(self.deal, self.move.card).intersection(self.hand)

    def _wait(self, card):
        """How many cards of the others lie between the one played and this."""
        behind = stuck_behind(self.deal, self.move.card).difference(self.hand)
        return sum(card in stuck_behind(self.deal, other) for other in behind)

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

    def longer_wait(self, card, count, instead):
        """It starts on the longer way: your ${card} waits for ${count} of the others' cards, not ${instead}."""
        longest = self._both(lambda claim: max(map(claim._wait, claim._own_behind()), default=0))
        return self.opens_the_way(card) and longest == (count, instead) and self._wait(card) == count > instead

    def frees_more(self, count, instead):
        """More of your own cards wait behind it: ${count}, not ${instead}."""
        return self._both(lambda claim: len(claim._own_behind())) == (count, instead) and count > instead
