from tests.games.verdicts import JudgedClaim


def of_rank(rank, cards):
    return sum(card[0] == rank for card in cards)


class Sentences(JudgedClaim):
    as_hard, not_proven = JudgedClaim.as_hard, JudgedClaim.not_proven
    _matches = 2

    def _essence(self, move):
        return move.type, getattr(move, "rank", None), sorted(card[0] for card in getattr(move, "cards", ()))

    def _seen(self):
        """Of the rank that is being answered."""
        put_down = sum((claim.cards for claim in self.deal.claims if claim.seat == self.seat), ())
        return of_rank(self.deal.claims[-1].rank, self.hand + put_down)

    def _pile(self):
        return 52 - sum(map(len, self.deal.hands))

    def _lies(self):
        return of_rank(self.move.rank, self.move.cards) < len(self.move.cards)

    def could_be_true(self, count):
        """Your own cards do not rule it out, and a wrong call takes a pile of ${count}."""
        return self._seen() + len(self.deal.claims[-1].cards) <= 4 and self._pile() == count

    def free_call(self):
        """It is their last claim, so a call costs you nothing."""
        deal = self._after()
        while deal.asked:
            deal = self.game.rules.apply(deal, deal.asked[0], self.move)
        return not self.deal.hands[self.deal.turn] and deal.hands[self.seat] == self.hand

    def cannot_be_true(self, count):
        """It cannot be true: your hand and your part of the pile have ${count} of that rank."""
        _, rank, cards = self.deal.claims[-1]
        return self._seen() == count and of_rank(rank, cards) < len(cards)

    def needs_them_all(self):
        """It is true only if they had every card of that rank that is not yours."""
        return self._seen() + len(self.deal.claims[-1].cards) == 4

    def nearly_out(self, count):
        """If it stands, their hand is down to ${count}."""
        return len(self.deal.hands[self.deal.turn]) == count

    def small_pile(self, count):
        """A wrong call would only take a pile of ${count}."""
        return self._pile() == count

    def goes_out(self):
        """It is true, and empties your hand."""
        return not self._lies() and len(self.move.cards) == len(self.hand)

    def is_true(self):
        """It is true, so a call cannot hurt you."""
        return not self._lies()

    def must_lie(self):
        """You hold no rank that you may claim, so you have to lie."""
        return not any(of_rank(move.rank, self.hand) for move in self.position.legal_moves(self.seat))

    def safe_bluff(self):
        """It is a lie, but nobody holds enough of that rank to be sure of it."""
        return self._lies() and of_rank(self.move.rank, self._others_cards()) + len(self.move.cards) <= 4

    def small_bluff(self, count):
        """It is a lie, but being caught costs little: the pile holds ${count}."""
        return self._lies() and self._pile() == count
