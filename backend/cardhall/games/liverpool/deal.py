"""A round of Liverpool Rummy at one moment."""

from typing import Literal, NamedTuple

from cardhall.games.core.cards import Card, Cards, in_pack_order
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.core.hands import remove_cards
from cardhall.games.liverpool.contracts import Contract, contracts_of
from cardhall.games.liverpool.melds import TableMeld
from cardhall.games.liverpool.options import HOUSE, LiverpoolOptions

Phase = Literal["buy", "draw", "play"]
Ending = Literal["went_out", "stock_ran_out", "discard_limit"]

DISCARD_LIMIT = 200
# A turn may need one card for a buyer and one for the draw.
STOCK_FOR_A_TURN = 2


class Round(NamedTuple):
    dealing: Dealing
    hands: tuple[Cards, ...]
    stock: Cards
    """Top card first."""
    pile: Cards
    """The discards, top card last."""
    turn: Seat
    down: tuple[bool, ...]
    phase: Phase = "draw"
    melds: tuple[TableMeld, ...] = ()
    asked: tuple[Seat, ...] = ()
    """The seats that have yet to answer Buy or Pass."""
    bidders: frozenset[Seat] = frozenset()
    discarder: Seat | None = None
    discards: int = 0
    reshuffled: bool = False
    ending: Ending | None = None
    options: LiverpoolOptions = HOUSE
    buyers: tuple[Seat, ...] = ()
    """Who made each buy of the round."""
    just_down: bool = False
    """Whether the seat in turn has laid down this turn, and so may not add until its next."""

    @property
    def contract(self) -> Contract:
        return contracts_of(self.options)[self.dealing.number]

    @property
    def drawn(self) -> bool:
        return self.phase == "play" or (self.phase == "buy" and self.options.buying == "after_draw")

    def buys_left(self, seat: Seat) -> int | None:
        limit = self.options.buy_limit
        return None if limit is None else limit - self.buyers.count(seat)

    @property
    def hand(self) -> Cards:
        """The hand of the seat in turn."""
        return self.hands[self.turn]

    def given(self, seat: Seat, *cards: Card) -> tuple[Cards, ...]:
        return with_seat(self.hands, seat, in_pack_order(self.hands[seat] + cards))

    def parted_with(self, *cards: Card) -> tuple[Cards, ...]:
        return with_seat(self.hands, self.turn, remove_cards(self.hand, cards))
