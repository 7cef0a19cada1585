"""Durak, the throw-in game: whoever is left holding cards is the fool."""

from cardhall.games.cards import Cards
from cardhall.games.dealing import Dealing, Seat
from cardhall.games.durak import rules
from cardhall.games.durak.cards import DECK
from cardhall.games.durak.deal import Deal, start
from cardhall.games.durak.moves import DurakMove
from cardhall.games.durak.options import DurakOptions
from cardhall.games.durak.previews import preview
from cardhall.games.durak.strategy import DurakStrategy
from cardhall.games.durak.view import DurakView, as_seen, view_of
from cardhall.games.protocol import Announcement, Outcome, Preview
from cardhall.games.shedding import SheddingGame


class Durak(SheddingGame[Deal, DurakMove, DurakView]):
    name = "durak"
    seat_counts = (2, 3, 4, 5, 6)
    options = DurakOptions()
    deals = options.deals
    deck = DECK
    highest_wins = True

    move_type = DurakMove
    view_type = DurakView
    announcements = ("bout_beaten", "bout_taken", "trump_drawn")
    refusals = rules.REFUSALS
    strategy = DurakStrategy()
    bots = strategy.bots()
    mediums = {1: bots["medium"]}

    def deal(self, dealing: Dealing) -> Deal:
        return start(dealing, self.options.transfer)

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return () if deal.ending else (deal.turn,)

    def legal_moves(self, deal: Deal, seat: Seat) -> list[DurakMove]:
        return rules.legal_moves(deal, seat) if seat in self.to_act(deal) else []

    def apply(self, deal: Deal, seat: Seat, move: DurakMove) -> Deal:
        return rules.apply(deal, seat, move)

    def outcome(self, deal: Deal) -> Outcome | None:
        return Outcome(deal.scores, deal.ending) if deal.ending else None

    def hands(self, deal: Deal) -> tuple[Cards, ...]:
        return deal.hands

    def view(self, deal: Deal, seat: Seat | None) -> DurakView:
        return view_of(deal, seat)

    def preview(self, view: DurakView, seat: Seat, cards: Cards) -> Preview[DurakMove]:
        return preview(as_seen(view, seat, self.options.transfer), seat, cards)

    def shown(self, deal: Deal, move: DurakMove | None) -> Cards:
        return (deal.trump,) if move is None else ()

    def announce_deal(self, deal: Deal) -> list[Announcement]:
        return [] if deal.stock else [trump_drawn(deal)]

    def announce(self, before: Deal, after: Deal) -> list[Announcement]:
        if after.bouts == before.bouts:
            return []
        if beaten := after.discarded[len(before.discarded) :]:
            ended = Announcement("bout_beaten", before.defender, beaten)
        else:
            thrown_last = [card for card in before.hands[before.turn] if card not in after.hands[before.turn]]
            ended = Announcement("bout_taken", before.defender, (*before.table, *thrown_last))
        return [ended, trump_drawn(after)] if before.stock and not after.stock else [ended]


def trump_drawn(deal: Deal) -> Announcement:
    holder = next(seat for seat, hand in enumerate(deal.hands) if deal.trump in hand)
    return Announcement("trump_drawn", holder, (deal.trump,))
