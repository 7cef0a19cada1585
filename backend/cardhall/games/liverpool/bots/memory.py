"""What an attentive player knows of a round: which cards are gone, and what each opponent took or declined."""

from collections import Counter
from functools import cached_property

from cardhall.games.core.cards import JOKER, Card
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.bots.simple import LiverpoolSight
from cardhall.games.liverpool.contracts import deck_for
from cardhall.games.liverpool.melds import HEIGHT, RUN_RANKS, beyond, fitting, ladders, playable
from cardhall.games.liverpool.moves import ENDS, LiverpoolMove, played

COPIES = {seats: dict(Counter(deck_for(seats))) for seats in range(2, 7)}
# A run's chance is the product of its places' odds, each out of HELD. ODDS is indexed by packs, then by unseen copies.
HELD, ODDS = 20, {2: (1, 4, 6), 3: (1, 3, 5, 6)}


class Memory:
    def __init__(self, sight: LiverpoolSight) -> None:
        self.view = view = sight.view
        self.options, self.totals, self.is_last = sight.rules.options, sight.totals, sight.deal == sight.rules.deals
        self.seat, self.hand, self.contract = sight.seat, view.hand or (), view.terms
        seats = len(view.down)
        self.opponents = [(sight.seat + step) % seats for step in range(1, seats)]
        self.packs = COPIES[seats][JOKER] // 2
        self.scale = 2 / self.packs
        """Scales a count of cards to what it would be with two packs."""
        self.builders = [seat for seat in self.opponents if not view.down[seat]]
        self.fits = fitting(view.melds)
        self.playable = playable(view.melds, True) if view.joker_swap else self.fits
        self.threat = max(view.down[seat] / view.hand_sizes[seat] for seat in self.opponents)
        """1 when an opponent is down to one card, and 0 when none is down."""
        self.pressure = sum(view.down[seat] / view.hand_sizes[seat] for seat in self.opponents)
        self.shed = [0] * seats
        """The points of each seat's last discard."""

        self.pile: list[Card] = []
        # These hold, by seat, the discards that it took and still has, and the ranks that it has declined since.
        self.taken: list[list[Card]] = [[] for _ in range(seats)]
        self.declined: list[set[int | None]] = [set() for _ in range(seats)]
        for entry in sight.log:
            if entry.kind == "move" and entry.seat is not None:
                self.watch(entry.seat, entry.move)
            elif entry.kind == "buy_outcome":
                self.watch_sale(entry.seat)
            elif entry.kind == "deal":
                self.pile = list(entry.cards)
            elif entry.kind == "reshuffle":
                del self.pile[:-1]

        self.live = COPIES[seats].copy()
        """How many copies of each card are unseen."""
        melded = (meld.cards for meld in view.melds)
        for cards in (self.hand, self.pile, *melded, *(self.taken[seat] for seat in self.opponents)):
            for card in cards:
                if self.live[card]:
                    self.live[card] -= 1

    def watch(self, seat: Seat, move: LiverpoolMove) -> None:
        if move.type == "draw":
            if move.pile == "discard":
                self.take(seat)
            elif self.pile:
                self.declined[seat].add(HEIGHT.get(self.pile[-1]))
        elif move.type == "discard":
            self.pile.append(move.card)
            self.shed[seat] = self.contract.worth(move.card)
            self.declined[seat].add(HEIGHT.get(move.card))
            self.give_up(seat, move.card)
        else:
            self.give_up(seat, *played(move))
            if move.type == "swap":
                self.taken[seat].append(JOKER)

    def watch_sale(self, buyer: Seat | None) -> None:
        if buyer is None:
            for ranks in self.declined:
                ranks.add(HEIGHT.get(self.pile[-1]))
        else:
            self.take(buyer)

    def take(self, seat: Seat) -> None:
        card = self.pile.pop()
        self.taken[seat].append(card)
        self.declined[seat].discard(HEIGHT.get(card))

    def give_up(self, seat: Seat, *cards: Card) -> None:
        for card in cards:
            if card in self.taken[seat]:
                self.taken[seat].remove(card)

    @cached_property
    def live_by_suit(self) -> dict[str, tuple[int, ...]]:
        suits = ladders(self.contract.high_aces)
        return {suit: tuple(map(self.live.__getitem__, ladder)) for suit, ladder in suits.items()}

    @cached_property
    def odds_by_suit(self) -> dict[str, tuple[int, ...]]:
        return {suit: tuple(map(ODDS[self.packs].__getitem__, live)) for suit, live in self.live_by_suit.items()}

    @cached_property
    def live_by_height(self) -> list[float]:
        return [self.scale * sum(live) for live in zip(*self.live_by_suit.values(), strict=True)][: len(RUN_RANKS)]

    @cached_property
    def sought(self) -> list[int]:
        """By height, how many cards of that rank are known to be with opponents who have yet to lay down."""
        sought = [0] * len(RUN_RANKS)
        for seat in self.builders if self.contract.sets else ():
            for card in self.taken[seat]:
                if card != JOKER:
                    sought[HEIGHT[card]] += 1
        return sought

    @cached_property
    def meld_potential(self) -> list[float]:
        """By height, the unseen copies times the opponents who have not declined the rank, and so may yet meld it."""
        refusals = [height for seat in self.builders for height in self.declined[seat]]
        share = min(1, 3 / len(self.opponents))
        return [
            share * live * (len(self.builders) - refusals.count(height))
            for height, live in enumerate(self.live_by_height)
        ]

    @cached_property
    def unmelded_heights(self) -> frozenset[int]:
        """The heights of which the table would not take every suit."""
        return frozenset(height for card, height in HEIGHT.items() if card not in self.playable)

    @cached_property
    def nearly_fits(self) -> frozenset[Card]:
        """The cards that are one away from a run on the table."""
        runs = [meld for meld in self.view.melds if meld.kind == "run"]
        return frozenset(card for run in runs for end in ENDS for card in beyond(run, end)[1:2])
