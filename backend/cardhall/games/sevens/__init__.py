"""Sevens, also known as Fan Tan, Card Domino or Parliament."""

from collections.abc import Sequence

from cardhall.games.cards import PACK, Cards
from cardhall.games.coaching import DealReview, Hint, Note, Verdict
from cardhall.games.dealing import Dealing, Seat
from cardhall.games.protocol import Game, Outcome, Preview
from cardhall.games.sevens import hard, hints, review, rules, solver
from cardhall.games.sevens.bots import SevensSight, easy, holdback, medium
from cardhall.games.sevens.moves import KNOCK, PLAYS, Play, SevensMove
from cardhall.games.sevens.options import SevensOptions
from cardhall.games.sevens.review import SevensChoice
from cardhall.games.sevens.rows import ROW_RANKS, rows_of
from cardhall.games.sevens.rules import REFUSALS, Deal
from cardhall.games.sevens.view import SevensView, view_of
from cardhall.games.shapes import Reason


class Sevens(Game[Deal, SevensMove, SevensView]):
    name = "sevens"
    seat_counts = (3, 4, 5, 6)
    options = SevensOptions()
    deals = options.deals
    deck = PACK
    opening_total = 100
    highest_wins = True

    move_type = SevensMove
    view_type = SevensView
    refusals = REFUSALS
    bots = {"easy": easy, "medium": medium, "hard": hard.choose, "holdback": holdback}
    mediums = {1: medium}

    def deal(self, dealing: Dealing) -> Deal:
        rows = rows_of(self.options.opening, ROW_RANKS[self.options.aces])
        return rules.start(dealing.totals, dealing.whole_deck(), rows)

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return (deal.turn,) if deal.winner is None else ()

    def legal_moves(self, deal: Deal, seat: Seat) -> list[SevensMove]:
        if seat not in self.to_act(deal):
            return []
        return [PLAYS[card] for card in rules.fitting_cards(deal, seat)] or [KNOCK]

    def apply(self, deal: Deal, seat: Seat, move: SevensMove) -> Deal:
        return rules.play(deal, seat, move.card) if isinstance(move, Play) else rules.knock(deal, seat)

    def outcome(self, deal: Deal) -> Outcome | None:
        return None if deal.winner is None else Outcome(tuple(deal.changes), "went_out")

    def hands(self, deal: Deal) -> tuple[Cards, ...]:
        return deal.hands

    def view(self, deal: Deal, seat: Seat | None) -> SevensView:
        return view_of(deal, seat)

    def preview(self, view: SevensView, seat: Seat, cards: Cards) -> Preview[SevensMove]:
        if len(cards) != 1:
            return Preview(options=[], reason=Reason(code="one_card_a_turn"))
        if cards[0] not in view.rows.fitting_on(view.table):
            code = "card_does_not_fit" if view.table else "must_open"
            params = {"card": cards[0]} if view.table else {"card": cards[0], "opening": view.rows.opening}
            return Preview(options=[], reason=Reason(code=code, params={**params}))
        return Preview(options=[[PLAYS[cards[0]]]])

    def hint(self, sight: SevensSight) -> Hint[SevensMove]:
        return hints.hint(sight)

    def review(self, choices: Sequence[SevensChoice]) -> DealReview[SevensMove]:
        return review.review(choices)

    def rejudge(self, choices: Sequence[SevensChoice], note: Note[SevensMove], move: SevensMove) -> Verdict:
        return review.rejudge(choices[-1].sight, note, move)

    def best_line(self, deal: Deal, seat: Seat, medium: int) -> list[SevensMove] | None:
        return solver.best_line(deal, seat) if medium == 1 else None
