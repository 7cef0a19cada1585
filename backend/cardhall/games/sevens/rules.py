"""Sevens with chips: one of the sevens opens, and a card that fits must be played."""

from cardhall.games.core.cards import Card, Cards, without
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.core.hands import no_preview
from cardhall.games.core.rules import IllegalMove, Outcome, Preview, Rules
from cardhall.games.sevens.deal import Deal, start
from cardhall.games.sevens.moves import KNOCK, PLAYS, Play, SevensMove
from cardhall.games.sevens.rows import ROW_RANKS, Rows, rows_of
from cardhall.games.sevens.view import SevensView, view_of

REFUSALS = {
    "card_not_held": "{card} is not in your hand.",
    "must_open": "The deal opens with {opening}.",
    "card_does_not_fit": "{card} is neither a seven nor the next card at an end of its row.",
    "must_play": "You hold a card that fits, so you may not knock.",
}


def fitting_cards(deal: Deal, seat: Seat) -> list[Card]:
    return [card for card in deal.hands[seat] if card in deal.fitting]


def misfit(card: Card, table: Cards, rows: Rows) -> IllegalMove:
    if table:
        return IllegalMove("card_does_not_fit", card=card)
    return IllegalMove("must_open", card=card, opening=rows.opening)


def play(deal: Deal, seat: Seat, card: Card) -> Deal:
    if card not in deal.hands[seat]:
        raise IllegalMove("card_not_held", card=card)
    if card not in deal.fitting:
        raise misfit(card, deal.table, deal.rows)
    hand = without(deal.hands[seat], card)
    return Deal(
        opening_stacks=deal.opening_stacks,
        knocks=deal.knocks,
        hands=with_seat(deal.hands, seat, hand),
        table=(*deal.table, card),
        rows=deal.rows,
        fitting=deal.rows.fitting_after(deal.fitting, card),
        knocked=with_seat(deal.knocked, seat, False),
        turn=(seat + 1) % len(deal.hands),
        winner=None if hand else seat,
    )


def knock(deal: Deal, seat: Seat) -> Deal:
    if fitting_cards(deal, seat):
        raise IllegalMove("must_play")
    return deal._replace(
        knocks=with_seat(deal.knocks, seat, deal.knocks[seat] + 1),
        knocked=with_seat(deal.knocked, seat, True),
        turn=(seat + 1) % len(deal.hands),
    )


class SevensRules(Rules[Deal, SevensMove, SevensView]):
    name = "sevens"
    seat_counts = (3, 4, 5, 6)
    opening_total = 100
    highest_wins = True

    move_type = SevensMove
    view_type = SevensView
    refusals = REFUSALS

    view = staticmethod(view_of)

    def deal(self, dealing: Dealing) -> Deal:
        rows = rows_of(self.options.opening, ROW_RANKS[self.options.aces])
        return start(dealing.totals, dealing.whole_deck(), rows)

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return (deal.turn,) if deal.winner is None else ()

    def legal_moves(self, deal: Deal, seat: Seat) -> list[SevensMove]:
        return [PLAYS[card] for card in fitting_cards(deal, seat)] or [KNOCK]

    def apply(self, deal: Deal, seat: Seat, move: SevensMove) -> Deal:
        return play(deal, seat, move.card) if isinstance(move, Play) else knock(deal, seat)

    def outcome(self, deal: Deal) -> Outcome | None:
        return None if deal.winner is None else Outcome(tuple(deal.changes), "went_out")

    def preview(self, view: SevensView, seat: Seat, cards: Cards) -> Preview[SevensMove]:
        if len(cards) != 1:
            return no_preview("one_card_a_turn")
        if cards[0] not in view.rows.fitting_on(view.table):
            return Preview(options=[], reason=misfit(cards[0], view.table, view.rows).reason)
        return Preview(options=[[PLAYS[cards[0]]]])
