from tests.games.verdicts import JudgedClaim


def of_rank(rank, cards):
    return sum(card[0] == rank for card in cards)


class Sentences(JudgedClaim):
    def _essence(self, move):
        return move.type, getattr(move, "rank", None), sorted(card[0] for card in getattr(move, "cards", ()))

    def _seen(self):
        """Of the rank that is being claimed or answered."""
        put_down = sum((claim.cards for claim in self.deal.claims if claim.seat == self.seat), ())
        return of_rank(getattr(self.move, "rank", None) or self.deal.claims[-1].rank, self.hand + put_down)

    def _pile(self):
        return 52 - sum(map(len, self.deal.hands))

    def _callers(self):
        """Who has called after this answer, if it is the first."""
        first = self.deal._replace(asked=tuple(range(len(self.deal.hands))), callers=frozenset())
        return self.game.rules.apply(first, self.seat, self.move).callers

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
        most_held = max(4 - self._seen(), of_rank(self.move.rank, self._others_cards()))
        return self._lies() and most_held + len(self.move.cards) <= 4

    def small_bluff(self, count):
        """It is a lie, but being caught costs little: the pile holds ${count}."""
        return self._lies() and self._pile() == count

    def doubts_last_claim(self):
        """It doubts their last claim, which ends the deal if it stands."""
        return self.seat in self._callers() and self.free_call()

    def catches_a_lie(self, count):
        """It calls a sure lie: your hand and your part of the pile have ${count} of that rank."""
        return self.seat in self._callers() and self.cannot_be_true(count)

    def doubts_long_shot(self):
        """It doubts a claim that is true only if they had every card of that rank that is not yours."""
        return self.seat in self._callers() and self.needs_them_all()

    def may_catch_a_lie(self, count):
        """If they are lying, it makes sure that they take the pile of ${count}."""
        return self.seat in self._callers() and self._pile() == count

    def avoids_the_pile(self, count):
        """It does not risk a pile of ${count} on a claim that may be true."""
        return self.seat not in self._callers() and self.could_be_true(count) and self.deal.hands[self.deal.turn]

    def sheds_more(self, count, instead):
        """It sheds ${count} cards, not ${instead}."""
        return self._both(lambda claim: len(self.hand) - len(claim._left())) == (count, instead) and count > instead

    def smaller_lie(self, count, instead):
        """It is a smaller lie: it claims ${count}, not ${instead}."""
        return self._lies() and self._both(lambda claim: len(claim.move.cards)) == (count, instead) and count < instead

    def better_backed(self, count, instead):
        """You have had more of that rank, which leaves fewer to give you away: ${count}, not ${instead}."""
        return self._both(Sentences._seen) == (count, instead) and count > instead

    def keeps_next_rank(self, rank):
        """It keeps the rank that you must claim on your next turn: ${rank}."""
        next_turn = self.deal._replace(turns=self.deal.turns + len(self.deal.hands))
        return next_turn.ranks == (rank,) and of_rank(rank, self._left())

    def fewer_ranks(self, count, instead):
        """It leaves you fewer ranks to get rid of: ${count}, not ${instead}."""
        ranks = self._both(lambda claim: len({card[0] for card in claim._left()}))
        return ranks == (count, instead) and count < instead
