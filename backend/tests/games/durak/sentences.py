from tests.games.durak.brute_force import value
from tests.games.verdicts import JudgedClaim

RANKS = "6789TJQKA"


class Sentences(JudgedClaim):
    _matches = 3

    def _can_check(self, code):
        """Brute force takes too long for a large ending, and cannot follow transfers that go round in circles."""
        cards = sum(map(len, self.deal.hands)) + len(self.deal.table)
        return code != "wins_the_ending" or (cards <= 12 and not self.deal.options.transfer)

    def _card(self):
        return getattr(self.move, "card", None)

    def _beaters(self):
        """The cards that beat this one, and that the defender may hold for all that the seat has seen."""
        public = [entry for entry in self.position.log if entry.kind in ("deal", "bout_taken")]
        shown, held = {card for entry in public for card in entry.cards}, set(self.deal.hands[self.deal.defender])
        possible = held if held <= shown else held | {*self._others_cards(), *self.deal.stock} - shown
        return [card for card in possible if self._beats(card, self.move.card)]

    def _price(self, card):
        return card[1] == self.deal.trump[1], RANKS.index(card[0])

    def _beats(self, card, attack):
        return card[1] in (attack[1], self.deal.trump[1]) and self._price(card) > self._price(attack)

    def _playable(self):
        return [move.card for move in self.position.legal_moves(self.seat) if hasattr(move, "card")]

    def nothing_to_throw(self):
        """None of your cards has a rank that is on the table."""
        return not {card[0] for card in self.hand} & {card[0] for card in self.deal.table}

    def keeps_card(self, card):
        """You keep the ${card} for later."""
        return card in self._playable() and card in self._after().hands[self.seat]

    def cannot_beat(self, card):
        """You have nothing that beats the ${card}."""
        return card in self.deal.unbeaten and not any(self._beats(own, card) for own in self.hand)

    def passes_it_on(self, count):
        """The next player must then answer all ${count} cards."""
        after = self._after()
        return self.move.type == "transfer" and after.defender != self.seat and len(after.unbeaten) == count

    def cheapest_defence(self, card):
        """It is your cheapest card that beats the ${card}."""
        covers = [own for own in self.hand if self._beats(own, card)]
        return self.move.against == card and self.move.card == min(covers, key=self._price)

    def no_new_rank(self):
        """Its rank is already on the table, so it lets nothing new be thrown in."""
        return self.move.card[0] in {card[0] for card in self.deal.table}

    def defender_takes_it(self):
        """The defender is taking, so you are rid of it."""
        return self.deal.taking and self.move.type == "attack" and self.move.card not in self._left()

    def unbeatable(self):
        """The defender cannot have a card that beats it."""
        return not self._beaters()

    def has_a_twin(self, card):
        """You may get to throw in your ${card} after it."""
        return card in self._after().hands[self.seat] and card[0] == self.move.card[0]

    def cheapest_attack(self):
        """You have no cheaper card to attack with."""
        return self._price(self.move.card) == min(map(self._price, self._playable()))

    def wins_the_ending(self):
        """Every card is known now, and from here you can get out first, whatever the reply."""
        return not self.deal.stock and len(self.deal.still_in) == 2 and value(self._after(), self.seat) == 1

    def presses_defender(self):
        """It rids you of a card, and gives the defender one more to beat."""
        return self._card() not in (None, *self._left()) and len(self._after().unbeaten) > len(self.deal.unbeaten)

    def beats_it(self, card, count):
        """It beats the ${card}, where taking adds at least ${count} to your hand."""
        beats = self.move.type == "defend" and self.move.against == card and self._beats(self.move.card, card)
        return beats and len(self.deal.table) == count

    def keeps_trump(self, card):
        """It keeps a trump, your ${card}."""
        return card[1] == self.deal.trump[1] and self.keeps_card(card)

    def cheaper_card(self, card):
        """It spends a lower card, and keeps your ${card}."""
        return self.keeps_card(card) and self._price(self.move.card) < self._price(card)

    def harder_to_beat(self, count, instead):
        """Fewer of the cards that the defender may hold can beat it: ${count}, not ${instead}."""
        return self._both(lambda claim: len(claim._beaters())) == (count, instead) and count < instead

    def keeps_together(self, rank):
        """It keeps your cards of rank ${rank} together."""
        group = {card for card in self.hand if card[0] == rank}
        return len(group) > 1 and group <= set(self._left())

    def keeps_suit(self, card):
        """It keeps your ${card}, the only card that you have of its suit."""
        return [own for own in self.hand if own[1] == card[1]] == [card] and self.keeps_card(card)
