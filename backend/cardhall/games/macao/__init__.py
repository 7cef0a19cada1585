"""Macao, the Romanian game of matching suit or rank, with penalties that build up."""

from cardhall.games.cards import Cards
from cardhall.games.dealing import Dealing, Seat
from cardhall.games.hands import preview_of
from cardhall.games.macao import rules
from cardhall.games.macao.deal import DECK, RANK, Deal, start
from cardhall.games.macao.moves import SUITS, MacaoMove, MacaoPlay
from cardhall.games.macao.options import MacaoOptions
from cardhall.games.macao.strategy import MacaoStrategy
from cardhall.games.macao.view import MacaoView, as_seen, view_of
from cardhall.games.protocol import Announcement, Outcome, Preview
from cardhall.games.shedding import SheddingGame


class Macao(SheddingGame[Deal, MacaoMove, MacaoView]):
    name = "macao"
    seat_counts = (2, 3, 4, 5, 6)
    options = MacaoOptions()
    deals = options.deals
    deck = DECK
    highest_wins = False

    move_type = MacaoMove
    view_type = MacaoView
    announcements = ("call_forgotten", "reshuffle")
    refusals = rules.REFUSALS
    strategy = MacaoStrategy()
    bots = strategy.bots()
    mediums = {1: bots["medium"]}

    def deal(self, dealing: Dealing) -> Deal:
        return start(dealing, self.options.several)

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return () if deal.ending else (deal.turn,)

    def legal_moves(self, deal: Deal, seat: Seat) -> list[MacaoMove]:
        return rules.legal_moves(deal, seat) if seat in self.to_act(deal) else []

    def lists_every_move(self, deal: Deal, seat: Seat) -> bool:
        """Only a play of four cards has middle cards that could go in another order."""
        return all(len(play.cards) < 4 for play in rules.plays(deal, seat))

    def apply(self, deal: Deal, seat: Seat, move: MacaoMove) -> Deal:
        return rules.apply(deal, seat, move)

    def outcome(self, deal: Deal) -> Outcome | None:
        return Outcome(tuple(map(len, deal.hands)), deal.ending) if deal.ending else None

    def hands(self, deal: Deal) -> tuple[Cards, ...]:
        return deal.hands

    def view(self, deal: Deal, seat: Seat | None) -> MacaoView:
        return view_of(deal, seat)

    def preview(self, view: MacaoView, seat: Seat, cards: Cards) -> Preview[MacaoMove]:
        """The cards in the order given, and a seven with each suit."""
        deal = as_seen(view, seat, self.options.several)
        suits = SUITS if cards and RANK[cards[0]] == "7" else (None,)
        candidates: list[MacaoMove] = [MacaoPlay(cards=cards, suit=suit) for suit in suits]
        return preview_of(candidates, lambda _: rules.check_play(deal, seat, cards, suits[0]))

    def shown(self, deal: Deal, move: MacaoMove | None) -> Cards:
        return deal.pile if move is None else ()

    def announce(self, before: Deal, after: Deal) -> list[Announcement]:
        forgotten = [Announcement("call_forgotten", before.turn)] if after.forgot else []
        return [*forgotten, Announcement("reshuffle")] if after.reshuffles > before.reshuffles else forgotten
