from collections import Counter

from tests.games.verdicts import JudgedClaim

RANKS = "3456789TJQKA2"


def heights(cards):
    return sorted(RANKS.index(card[0]) for card in cards)


class Sentences(JudgedClaim):
    def _could_top(self, cards, top):
        enough = [height for height, count in Counter(heights(cards)).items() if count >= len(top)]
        may_equal = self.deal.options.equal != "no" and top[0][0] != "2"
        return any(height > heights(top)[0] or (may_equal and height == heights(top)[0]) for height in enough)

    def _can_run_out(self, hand):
        """Whether a seat that leads can play every card while nobody else can play any."""
        groups = [[card for card in hand if card[0] == rank] for rank in {card[0] for card in hand}]
        safe = (group for group in groups if not self._could_top(self._others_cards(), group))
        return len(groups) <= 1 or any(self._can_run_out(set(hand) - set(group)) for group in safe)

    def _skipped(self):
        entries = [position.entry for position in self.position.play(self.seat, self.move)]
        return [entry.seat for entry in entries if entry.kind == "skipped"]

    def _essence(self, move):
        return move.type, heights(getattr(move, "cards", ()))

    def _cards(self):
        return getattr(self.move, "cards", ())

    def _toppers(self):
        others = self._others_cards()
        return sum(self._could_top([card for card in others if card[0] == rank], self.move.cards) for rank in RANKS)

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
        return not self._could_top(self.hand, self.deal.top)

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
        return self._cards() and not self._could_top(self._others_cards(), self.move.cards)

    def skips_seat(self, seat):
        """It equals the last play, and so skips ${name}."""
        return self._skipped() == [seat] and heights(self.move.cards) == heights(self.deal.top)

    def lowest_play(self):
        """It is the lowest rank that you can play."""
        return self.move.cards[0][0] == self._lowest_playable()

    def sure_way_out(self):
        """You are then sure to go out: nobody can top any of your plays before the last."""
        wins_trick = self.cannot_be_topped() or (self._skipped() and not self._after().trick)
        return self.goes_out() or (wins_trick and self._can_run_out(self._left()))

    def sheds_cards(self, cards):
        """It gets rid of your ${cards}."""
        return set(self.hand) - set(self._left()) == set(cards)

    def saves_cards(self, cards):
        """It saves your ${cards} for a later trick."""
        return set(cards) <= set(self._left())

    def keeps_together(self, rank):
        """It keeps your cards of rank ${rank} together."""
        group = {card for card in self.hand if card[0] == rank}
        return len(group) > 1 and group <= set(self._left())

    def keeps_higher(self, rank):
        """It parts with lower cards, and keeps what you have of rank ${rank}."""
        return any(card[0] == rank for card in self._left()) and heights(self.move.cards)[-1] < RANKS.index(rank)

    def keeps_some(self, rank, count):
        """It keeps ${count} more of rank ${rank} for a later trick."""
        kept, instead = self._both(lambda claim: sum(card[0] == rank for card in claim._left()))
        return kept - instead == count > 0

    def sheds_more(self, count, instead):
        """It sheds ${count} cards, not ${instead}."""
        return self._both(lambda claim: len(self.hand) - len(claim._left())) == (count, instead) and count > instead

    def harder_to_top(self, count, instead):
        """Fewer ranks are left that can top it: ${count}, not ${instead}."""
        return self._both(Sentences._toppers) == (count, instead) and count < instead
