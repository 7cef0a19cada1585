from collections import Counter

from tests.games.verdicts import JudgedClaim

RANKS = "3456789TJQKA2"


def heights(cards):
    return sorted(RANKS.index(card[0]) for card in cards)


def could_top(cards, top):
    return any(height > heights(top)[0] and count >= len(top) for height, count in Counter(heights(cards)).items())


class Sentences(JudgedClaim):
    as_hard, not_proven = JudgedClaim.as_hard, JudgedClaim.not_proven

    def _essence(self, move):
        return move.type, heights(getattr(move, "cards", ()))

    def _lowest_playable(self):
        plays = [move.cards for move in self.position.legal_moves(self.seat) if move.type == "play"]
        return RANKS[min(heights(cards)[0] for cards in plays)]

    def lowest_cards(self):
        """You have nothing lower to give."""
        return heights(self.move.cards) == heights(self.hand)[: len(self.move.cards)]

    def splits_nothing(self):
        """It breaks up none of your groups."""
        return set(heights(self.move.cards)).isdisjoint(heights(self._after().hands[self.seat]))

    def cannot_top(self):
        """You have nothing that tops it."""
        return not could_top(self.hand, self.deal.top)

    def keeps_group(self, rank):
        """Your lowest play would break up your cards of rank ${rank}."""
        return rank == self._lowest_playable() and sum(card[0] == rank for card in self.hand) > len(self.deal.top)

    def saves_rank(self, rank):
        """Your lowest play is of rank ${rank}, and you save it for a later trick."""
        return self.move.type == "pass" and rank == self._lowest_playable()

    def goes_out(self):
        """It empties your hand."""
        return not self._after().hands[self.seat]

    def cannot_be_topped(self):
        """By the cards that are left, nobody can top it."""
        return not could_top(self._others_cards(), self.move.cards)

    def lowest_play(self):
        """It is the lowest rank that you can play."""
        return self.move.cards[0][0] == self._lowest_playable()
