from tests.games.verdicts import JudgedClaim


class Sentences(JudgedClaim):
    as_hard, not_proven = JudgedClaim.as_hard, JudgedClaim.not_proven
    _matches = 7

    def _essence(self, move):
        return (sorted(move.cards), move.cards[-1], move.suit) if move.type == "play" else move

    def _plays(self):
        return [move.cards for move in self.position.legal_moves(self.seat) if move.type == "play"]

    def call_first(self):
        """You can play down to one card, and without a call that costs five."""
        return not self.deal.called and any(len(cards) == len(self.hand) - 1 for cards in self._plays())

    def turns_to_miss(self):
        """You still have a turn to miss."""
        return self.deal.waits[self.seat] > 0

    def nothing_fits(self):
        """None of your cards fits."""
        return not self._plays()

    def only_card(self):
        """It is the only card of yours that fits."""
        return {cards[0] for cards in self._plays()} == set(self.move.cards)

    def keeps_card(self, card):
        """You keep the ${card} for later."""
        return (card,) in self._plays() and card in self._after().hands[self.seat]

    def goes_out(self):
        """It empties your hand, and ends the deal."""
        return self._after().ending == "went_out"

    def sends_penalty(self, count):
        """The next player then faces a penalty of ${count} cards."""
        return self._after().penalty == count

    def cancels_penalty(self, count):
        """It cancels the penalty of ${count} cards."""
        return (self.deal.penalty, self._after().penalty) == (count, 0)

    def sends_wait(self):
        """The next player must wait, unless they can answer with an ace."""
        return self._after().skips > 0

    def sheds_several(self, count):
        """It gets rid of ${count} cards at once."""
        return len(self.hand) - len(self._after().hands[self.seat]) == count

    def stays_in_suit(self, suit):
        """The suit is then ${suit}, which you still hold."""
        after = self._after()
        return after.suit == suit and any(card[1] == suit for card in after.hands[self.seat])
