"""A deal of Durak at one moment, and how it starts."""

from typing import NamedTuple

from cardhall.games.core.cards import Card, Cards
from cardhall.games.core.dealing import Dealing, Seat
from cardhall.games.core.hands import clockwise
from cardhall.games.durak.cards import HEIGHT
from cardhall.games.durak.options import DurakOptions

HAND_SIZE = 6
MOST_ATTACKS = 6
MOST_BOUTS = 200


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards
    """The top card is first, so the face-up trump is last."""
    trump: Card
    options: DurakOptions
    attacker: Seat
    defender: Seat
    turn: Seat
    limit: int
    scores: tuple[int, ...]
    table: Cards = ()
    """The cards of the bout, in the order played."""
    attacks: Cards = ()
    unbeaten: Cards = ()
    covers: tuple[tuple[Card, Card], ...] = ()
    """Each beaten card, with the one that beat it."""
    taking: bool = False
    passed: tuple[Seat, ...] = ()
    out: tuple[Seat, ...] = ()
    discarded: Cards = ()
    bouts: int = 0
    ending: str | None = None

    @property
    def trumps(self) -> str:
        return self.trump[1]

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat in range(len(self.hands)) if seat not in self.out]

    @property
    def throwers(self) -> list[Seat]:
        """The seats that may throw in during this bout, in the order of asking."""
        seats = [seat for seat in clockwise(self.attacker, len(self.hands)) if seat not in (self.defender, *self.out)]
        return seats[:2] if self.options.throwers == "neighbours" else seats

    def next_in(self, seat: Seat) -> Seat:
        """Returns the next seat clockwise that is still in the deal."""
        return next(other for other in clockwise(seat + 1, len(self.hands)) if other not in self.out)


def start(dealing: Dealing, options: DurakOptions) -> Deal:
    rest = dealing.deck[HAND_SIZE * dealing.seats :]
    if rest:
        hands, trump, stock = dealing.hands(HAND_SIZE), rest[0], (*rest[1:], rest[0])
    else:
        hands, trump, stock = dealing.hands(HAND_SIZE, dealing.first_seat), dealing.deck[-1], ()
    trumps_held = [(HEIGHT[card], seat) for seat, hand in enumerate(hands) for card in hand if card[1] == trump[1]]
    _, attacker = min(trumps_held, default=(0, 0))
    return Deal(
        hands=hands,
        stock=stock,
        trump=trump,
        options=options,
        attacker=attacker,
        defender=(attacker + 1) % dealing.seats,
        turn=attacker,
        limit=options.first_bout,
        scores=(0,) * dealing.seats,
    )
