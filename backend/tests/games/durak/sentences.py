from tests.games.durak.brute_force import value
from tests.games.verdicts import JudgedClaim

RANKS = "6789TJQKA"


class Sentences(JudgedClaim):
    as_hard, not_proven = JudgedClaim.as_hard, JudgedClaim.not_proven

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
        return after.defender != self.seat and len(after.unbeaten) == count

    def cheapest_defence(self, card):
        """It is your cheapest card that beats the ${card}."""
        covers = [own for own in self.hand if self._beats(own, card)]
        return self.move.against == card and self.move.card == min(covers, key=self._price)

    def no_new_rank(self):
        """Its rank is already on the table, so it lets nothing new be thrown in."""
        return self.move.card[0] in {card[0] for card in self.deal.table}

    def defender_takes_it(self):
        """The defender is taking, so you are rid of it."""
        return self.deal.taking and self.move.card not in self._after().hands[self.seat]

    def unbeatable(self):
        """The defender cannot have a card that beats it."""
        return not any(self._beats(card, self.move.card) for card in self.deal.hands[self.deal.defender])

    def has_a_twin(self, card):
        """You may get to throw in your ${card} after it."""
        return card in self._after().hands[self.seat] and card[0] == self.move.card[0]

    def cheapest_attack(self):
        """You have no cheaper card to attack with."""
        return self._price(self.move.card) == min(map(self._price, self._playable()))

    def wins_the_ending(self):
        """Every card is known now, and from here you can get out first, whatever the reply."""
        return not self.deal.stock and len(self.deal.still_in) == 2 and value(self._after(), self.seat) == 1
