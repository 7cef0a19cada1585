from collections import Counter

from cardhall.games.core.cards import JOKER, without
from cardhall.games.liverpool import rules
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DRAW_STOCK, PASS
from tests.games.liverpool.brute_force import can_go_out, can_shed, fewest_missing, lawful_layouts, most_melded
from tests.games.verdicts import JudgedClaim

RANKS = "A23456789TJQK"


def holds(hand, cards):
    return Counter(cards) <= Counter(hand)


def same_rank(card, other):
    return JOKER not in (card, other) and card[0] == other[0]


class Sentences(JudgedClaim):
    _matches, _pairs = 2, 1

    def _worth(self, *cards):
        worths = {rank: min(10, place) for place, rank in enumerate(RANKS, 1)} | {"A": 15}
        return sum(self.game.rules.options.joker_points if card == JOKER else worths[card[0]] for card in cards)

    def _layouts(self, hand):
        """Each that the rules would take from this hand, with the cards left."""
        return lawful_layouts(hand, self.deal.contract) if self._parts() else ()

    def _parts(self):
        return () if self.deal.down[self.seat] else self.deal.contract.parts

    def _short(self, hand):
        """None for a seat that is down, and so has no contract left to be near."""
        contract = self.deal.contract
        if contract.whole_hand:
            size = len(self.hand) + (self.deal.phase != "play")
            return size - most_melded(hand, contract, size) - hand.count(JOKER)
        return fewest_missing(hand, contract.parts, contract.high_aces) if self._parts() else None

    def _taken(self, card):
        return self.move in (BUY, DRAW_DISCARD) and self.deal.pile[-1] == card

    def _declined(self, card):
        return self.move in (PASS, DRAW_STOCK) and self.deal.pile[-1] == card

    def _fits(self, card):
        return can_shed((card,), self.deal.melds)

    def _swaps(self, card):
        places = (zip(meld.cards, meld.stands_for, strict=True) for meld in self.deal.melds)
        return self.game.rules.options.joker_swap and any((JOKER, card) in each for each in places)

    def _could_share_a_meld(self, card, other):
        if JOKER in (card, other):
            return True
        apart = abs(RANKS.index(card[0]) - RANKS.index(other[0]))
        contract = self.deal.contract
        if contract.high_aces and "A" in (card[0], other[0]):
            apart = min(apart, len(RANKS) - apart)
        return contract.sets > 0 if apart == 0 else card[1] == other[1] and apart < contract.run_size

    def _could_help(self, card):
        if self._fits(card) or self._swaps(card) or not self._parts():
            return self._fits(card) or self._swaps(card)
        partnered = any(self._could_share_a_meld(card, other) for other in self.hand if other != JOKER)
        return partnered or self._short((*self.hand, card)) < self._short(self.hand)

    def _could_add(self, seat, card):
        after = rules.discard(self.deal, card)
        return not after.ending and after.turn == seat and after.down[seat] and self._fits(card)

    def _picked_up(self, seat, cards, card):
        """Whether the seat was seen to take these cards of that card's rank, and would get a chance at it."""
        taken = [card for entry in self.position.log if entry.seat == seat for card in entry.cards]
        after = rules.discard(self.deal, card)
        if not after.ending and after.options.buying == "after_draw":
            after = rules.draw(after, from_stock=True)
        offered = not after.ending and seat in (after.turn, *after.asked)
        return offered and cards and holds(taken, cards) and all(same_rank(card, other) for other in cards)

    def _keeps(self, card):
        return card != self.move.card and card in self.hand

    def _spent(self):
        return Counter(self.hand) - Counter(self._left())

    def _points_shed(self):
        return self._worth(*self.hand) - self._worth(*self._left())

    def makes_contract(self, points):
        """You have the contract, and it takes ${points} points out of your hand."""
        return self._short(self.hand) == 0 and self.sheds_points(None, points)

    def sheds_points(self, card, points):
        """It takes ${points} points out of your hand."""
        return self._points_shed() == points

    def takes_joker(self):
        """A joker can stand for any card."""
        return self._taken(JOKER) and self._could_help(JOKER)

    def swaps_for_joker(self, card):
        """The ${card} can be swapped for a joker on the table."""
        return self._swaps(card) and (self._taken(card) or (self.move.type == "swap" and self.move.card == card))

    def whole_hand_to_lay(self):
        """Your whole hand must go into your melds, and a buy would bring two more cards."""
        return self.move == PASS and self.deal.dealing.number == 7 and not self.game.rules.options.last_discard

    def puts_you_out(self, card):
        """With the ${card} you can go out this turn."""
        return self.move == DRAW_DISCARD and self._taken(card) and can_go_out(self._after())

    def completes_contract(self, card):
        """The ${card} completes your contract."""
        return self._taken(card) and self._short(self.hand) and any(self._layouts((*self.hand, card)))

    def nearer_contract(self, card):
        """The ${card} brings you nearer the contract."""
        return self._taken(card) and self._short((*self.hand, card)) < self._short(self.hand)

    def joins_contract(self, card):
        """You have the contract, and can lay the ${card} down with it."""
        layouts = self._layouts((*self.hand, card))
        return self._taken(card) and self.has_contract() and any(left and card not in left for _, left in layouts)

    def goes_with(self, card, cards):
        """The ${card} goes with your ${cards}."""
        partners = all(self._could_share_a_meld(card, other) for other in cards)
        return self._taken(card) and self._parts() and cards and holds(self.hand, cards) and partners

    def fits_table(self, card):
        """The ${card} fits a meld on the table."""
        return self._taken(card) and self._fits(card)

    def more_cards(self, card, count):
        """You are ${count} short of the contract, and a buy also brings a fresh card."""
        return self.move == BUY and self._short(self.hand) == count > 0

    def cheaper_card(self, card, dearest):
        """The ${card} counts for less than your ${other}, which you can then discard."""
        return (
            self.move == DRAW_DISCARD
            and self._taken(card)
            and dearest in self.hand
            and self._worth(card) < self._worth(dearest)
        )

    def has_contract(self):
        """You already have the contract."""
        return self._parts() and self._short(self.hand) == 0

    def not_needed(self, card):
        """The ${card} brings you no nearer the contract."""
        return self._declined(card) and self._short((*self.hand, card)) == self._short(self.hand) is not None

    def does_not_fit(self, card):
        """The ${card} fits no meld on the table."""
        return self._declined(card) and not self._fits(card)

    def not_worth_buying(self, card):
        """The ${card} could help, but Hard would not take two more cards for it."""
        return self.move == PASS and self._declined(card) and self._could_help(card) and self.hard_prefers()

    def stock_is_better(self, card):
        """The ${card} could help, but Hard would rather try a fresh card."""
        return self.move == DRAW_STOCK and self._declined(card) and self._could_help(card) and self.hard_prefers()

    def goes_out(self):
        """It is your last card, and ends the round."""
        return rules.discard(self.deal, self.move.card).ending == "went_out"

    def withholds(self, card, kept, seat):
        """It keeps your ${other} from ${name}, who could add it to the table."""
        return self._keeps(kept) and self._could_add(seat, kept)

    def withholds_rank(self, card, kept, seat, cards):
        """It keeps your ${other} from ${name}, who has picked up: ${cards}."""
        return self._keeps(kept) and self._picked_up(seat, cards, kept)

    def sheds_before_end(self, card, points, seat):
        """${name} may go out soon, so shed its ${points} points."""
        after = rules.discard(self.deal, self.move.card)
        nearly_out = seat != self.seat and after.down[seat] and len(after.hands[seat]) <= 2
        return nearly_out and not after.ending and points == self._worth(self.move.card)

    def dearest_card(self, card, points):
        """At ${points} points, no card in your hand counts for more."""
        return points == self._worth(self.move.card) == max(map(self._worth, self.hand))

    def spare_card(self, card):
        """You are just as near the contract without it."""
        return self._short(without(self.hand, self.move.card)) == self._short(self.hand) is not None

    def spares_two_cards(self):
        """It spares you two more cards to get rid of."""
        return self.move == PASS

    def lets_you_out(self):
        """It lets you go out this turn."""
        after = self._after()
        if after.ending or self.move.type == "discard":
            return after.ending == "went_out"
        return len(after.hand) == 1 or (not after.just_down and can_go_out(after))

    def melds_cards(self, cards):
        """It puts your ${cards} on the table, and you still get to discard."""
        return self._after().melds != self.deal.melds and self._spent() == Counter(cards) and not self._after().ending

    def makes_room(self, card):
        """Your ${card} then fits the table too."""
        return card in self._left() and can_shed((card,), self._after().melds)

    def keeps_joker(self):
        """It keeps your joker, which can stand for any card."""
        return JOKER in self.hand and not self._spent()[JOKER]

    def sheds_more_points(self, points, instead):
        """It takes ${points} points out of your hand, not ${instead}."""
        return self._both(Sentences._points_shed) == (points, instead) and points > instead

    def keeps_partners(self, kept, cards):
        """It keeps your ${other}, which goes with your ${cards}."""
        partners = cards and all(self._could_share_a_meld(kept, other) for other in cards)
        return self._keeps(kept) and self._parts() and partners and holds(self._left(), cards)

    def keeps_addition(self, kept):
        """It keeps your ${other}, which fits a meld on the table."""
        return self._keeps(kept) and self._fits(kept)
