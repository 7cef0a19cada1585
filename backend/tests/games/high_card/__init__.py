"""The smallest game: each seat is dealt two cards and shows one, and the highest shown scores a point."""

from typing import Literal, NamedTuple

from cardhall.games.bots.base import Bots
from cardhall.games.coach.base import Coach
from cardhall.games.core.cards import PACK_ORDER, NamedCard, without
from cardhall.games.core.dealing import with_seat
from cardhall.games.core.options import GameOptions
from cardhall.games.core.rules import IllegalMove, Outcome, Preview, Rules
from cardhall.games.core.shapes import Shape
from cardhall.games.game import Game


class Show(Shape):
    type: Literal["show"] = "show"
    card: NamedCard


class HighCardView(Shape):
    hand: tuple[str, ...] | None
    hand_sizes: tuple[int, ...]
    shown: tuple[str, ...]


class Deal(NamedTuple):
    hands: tuple
    shown: tuple = ()


def highest(sight):
    return sight.legal_moves[-1]


class HighCardRules(Rules):
    name = "high_card"
    seat_counts = (2, 3, 4)
    deals = 3
    highest_wins = True

    move_type = Show
    view_type = HighCardView
    refusals = {"card_not_held": "{card} is not in your hand."}

    def deal(self, dealing):
        return Deal(dealing.hands(2))

    def to_act(self, deal):
        return (len(deal.shown),) if len(deal.shown) < len(deal.hands) else ()

    def legal_moves(self, deal, seat):
        return [Show(card=card) for card in deal.hands[seat]]

    def apply(self, deal, seat, move):
        if move.card not in deal.hands[seat]:
            raise IllegalMove("card_not_held", card=move.card)
        return Deal(with_seat(deal.hands, seat, without(deal.hands[seat], move.card)), (*deal.shown, move.card))

    def outcome(self, deal):
        if self.to_act(deal):
            return None
        return Outcome(tuple(int(card == max(deal.shown, key=PACK_ORDER.get)) for card in deal.shown), "all_shown")

    def view(self, deal, seat):
        hand = None if seat is None else deal.hands[seat]
        return HighCardView(hand=hand, hand_sizes=tuple(map(len, deal.hands)), shown=deal.shown)

    def preview(self, view, seat, cards):
        return Preview(options=[[Show(card=card)] for card in cards[:1]])


BOTS = Bots(easy=highest, mediums={1: highest}, hard=highest)
EDITIONS = [Game("High Card", HighCardRules(GameOptions()), BOTS, Coach(BOTS), star_scale=(0, 3), daily_minutes=1)]
