from cardhall.games.core.cards import Card, Cards
from cardhall.games.core.dealing import SEED_BYTES, Dealing, Seat
from cardhall.games.core.hands import FACE_DOWN, hands_as_seen
from cardhall.games.core.shapes import Shape
from cardhall.games.macao.deal import MOST_TURNS, Deal
from cardhall.games.macao.moves import Suit
from cardhall.games.macao.options import MacaoOptions

NO_DEALING = Dealing(number=0, totals=(), deck=(), seed=bytes(SEED_BYTES))


class MacaoView(Shape):
    hand: Cards | None
    """The caller's cards in pack order, or null for a watcher."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    top: Card
    """The top card of the pile."""
    suit: Suit | None
    """The suit to follow: the top card's, or the one named with a seven. Null on a joker."""
    penalty: int
    """The cards to draw that face the seat in turn."""
    skips: int
    """The turns to miss that face the seat in turn."""
    waits: tuple[int, ...]
    """Each seat's own count of turns that it still has to miss."""
    called: bool
    """Whether the seat in turn has called Macao."""
    has_drawn: bool
    """Whether the seat in turn has drawn a card, which it must now play or keep. That needs `play_drawn`."""
    drawn: Card | None
    """That card, for the seat in turn alone."""
    stock_size: int
    pile_size: int
    turn: Seat | None
    """The seat that is to move. Null once the deal is over."""
    turns: int
    """How many have been made."""
    turn_limit: int
    """The deal ends when `turns` reaches this."""


def view_of(deal: Deal, seat: Seat | None) -> MacaoView:
    return MacaoView(
        hand=None if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        top=deal.pile[-1],
        suit=deal.suit,
        penalty=deal.penalty,
        skips=deal.skips,
        waits=deal.waits,
        called=deal.called,
        has_drawn=deal.drawn is not None,
        drawn=deal.drawn if seat == deal.turn else None,
        stock_size=len(deal.stock),
        pile_size=len(deal.pile),
        turn=None if deal.ending else deal.turn,
        turns=deal.turns,
        turn_limit=MOST_TURNS,
    )


def as_seen(view: MacaoView, seat: Seat, options: MacaoOptions) -> Deal:
    """Rebuilds the deal from a view, with unseen cards face down."""
    return Deal(
        dealing=NO_DEALING,
        options=options,
        hands=hands_as_seen(view.hand, view.hand_sizes, seat),
        stock=(FACE_DOWN,) * view.stock_size,
        pile=(FACE_DOWN,) * (view.pile_size - 1) + (view.top,),
        suit=view.suit,
        turn=seat,
        waits=view.waits,
        penalty=view.penalty,
        skips=view.skips,
        called=view.called,
        drawn=view.drawn,
        turns=view.turns,
    )
