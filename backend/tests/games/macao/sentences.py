from tests.games.verdicts import JudgedClaim


class Sentences(JudgedClaim):
    _matches = 4

    def _essence(self, move):
        return (sorted(move.cards), move.cards[-1], move.suit) if move.type == "play" else move

    def _plays(self):
        return [move.cards for move in self.position.legal_moves(self.seat) if move.type == "play"]

    def _cards(self):
        return getattr(self.move, "cards", ())

    def _following(self):
        """How many cards of the suit that must then follow are left, apart from any that are drawn."""
        suit = self._after().suit
        return sum(card[1] == suit for card in self.hand) - sum(card[1] == suit for card in self._cards())

    def call_first(self):
        """You can play down to one card, and without a call that costs five."""
        return not self.deal.called and any(len(cards) == len(self.hand) - 1 for cards in self._plays())

    def turns_to_miss(self):
        """You still have a turn to miss."""
        return self.deal.waits[self.seat] > 0 or (self.deal.skips and not self.deal.options.stacking)

    def nothing_fits(self):
        """None of your cards fits."""
        return not self._plays() and not self.deal.drawn

    def does_not_fit(self, card):
        """The ${card} that you drew does not fit."""
        return card == self.deal.drawn and not self._plays()

    def plays_drawn_card(self):
        """It gets rid of the card that you have just drawn."""
        return self._cards() == (self.deal.drawn,)

    def only_card(self):
        """It is the only card of yours that fits."""
        return {cards[0] for cards in self._plays()} == set(self.move.cards) and not self.deal.drawn

    def keeps_card(self, card):
        """You keep the ${card} for later."""
        return any(card in cards for cards in self._plays()) and card not in self._cards() and card in self._left()

    def goes_out(self):
        """It empties your hand, and ends the deal."""
        return self._after().ending == "went_out"

    def sends_penalty(self, count):
        """The next player then faces a penalty of ${count} cards."""
        return self._cards() and self._after().penalty == count

    def cancels_penalty(self, count):
        """It cancels the penalty of ${count} cards."""
        return self._cards() and (self.deal.penalty, self._after().penalty) == (count, 0)

    def sends_wait(self):
        """The next player must wait, unless they can answer with an ace."""
        return self._cards() and self._after().skips > 0 and self.deal.options.stacking

    def forces_wait(self):
        """The next player must miss a turn."""
        return self._cards() and self._after().skips > 0 and not self.deal.options.stacking

    def sheds_several(self, count):
        """It gets rid of ${count} cards at once."""
        return len(self.hand) - len(self._after().hands[self.seat]) == count

    def stays_in_suit(self, suit):
        """The suit is then ${suit}, which you still hold."""
        after = self._after()
        return after.suit == suit and any(card[1] == suit for card in after.hands[self.seat])

    def avoids_five_cards(self):
        """It spares you the five cards for going down to one without calling Macao."""
        return self.call_first() and not self._after().forgot

    def down_to_one(self):
        """It lets you play down to one card this turn."""
        return self.call_first() and self._after().called

    def sheds_cards(self, cards):
        """It gets rid of your ${cards}."""
        return list(self._after().pile[-len(cards) :]) == cards == list(self._cards())

    def sheds_more(self, count, instead):
        """It sheds ${count} cards, not ${instead}."""
        return self._both(lambda claim: len(self.hand) - len(claim._left())) == (count, instead) and count > instead

    def keeps_power_card(self, card):
        """It keeps a power card, your ${card}, for when you need it."""
        return (card == "JK" or card[0] in "2347A") and self.keeps_card(card)

    def keeps_together(self, rank):
        """It keeps your cards of rank ${rank} together."""
        group = {card for card in self.hand if card[0] == rank and card != "JK"}
        return len(group) > 1 and group <= set(self._left())

    def longer_suit(self, suit, count, instead):
        """The suit is then ${suit}, and you hold more to follow with: ${count}, not ${instead}."""
        return self._after().suit == suit and self._both(Sentences._following) == (count, instead) and count > instead
