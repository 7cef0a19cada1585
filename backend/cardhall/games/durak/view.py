from cardhall.games.core.cards import Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import FACE_DOWN, hands_as_seen
from cardhall.games.core.shapes import Shape
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.options import DurakOptions


class DurakPair(Shape):
    attack: Card
    defence: Card | None


class DurakView(Shape):
    hand: Cards | None
    """The caller's cards in pack order, or null for a watcher."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    trump: Card
    """The card that was shown. Its suit is trumps, and it is the last card of the stock."""
    stock_size: int
    """How many cards the stock holds, counting the trump."""
    bout: tuple[DurakPair, ...]
    """The attacking cards on the table, each with the card that has beaten it, if any."""
    attacker: Seat
    defender: Seat
    throwers: tuple[Seat, ...]
    """The seats that may throw in during this bout, in the order of asking. Empty once the deal is over."""
    taking: bool
    """Whether the defender has said take."""
    turn: Seat | None
    """The seat that is to move. Null once the deal is over."""
    limit: int
    """The most attacking cards that this bout may have."""
    room: int
    """How many more may be thrown."""
    passed: tuple[Seat, ...]
    """The seats that have passed in this round of asking."""
    out: tuple[Seat, ...]
    """The seats that have left the deal, earliest first."""
    scores: tuple[int, ...]
    """What each seat has scored in this deal."""
    discarded: int
    """How many cards have left the game."""
    bouts: int
    """How many have ended."""
    fool: Seat | None
    """The seat that lost the deal, if it has ended with a fool."""


def view_of(deal: Deal, seat: Seat | None) -> DurakView:
    covers = dict(deal.covers)
    return DurakView(
        hand=None if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        trump=deal.trump,
        stock_size=len(deal.stock),
        bout=tuple(DurakPair(attack=card, defence=covers.get(card)) for card in deal.attacks),
        attacker=deal.attacker,
        defender=deal.defender,
        throwers=() if deal.ending else tuple(deal.throwers),
        taking=deal.taking,
        turn=None if deal.ending else deal.turn,
        limit=deal.limit,
        room=deal.limit - len(deal.attacks),
        passed=deal.passed,
        out=deal.out,
        scores=deal.scores,
        discarded=len(deal.discarded),
        bouts=deal.bouts,
        fool=deal.still_in[0] if deal.ending == "fool" else None,
    )


def as_seen(view: DurakView, seat: Seat, options: DurakOptions) -> Deal:
    """Rebuilds the deal from a view, with unseen cards face down."""
    return Deal(
        hands=hands_as_seen(view.hand, view.hand_sizes, seat),
        stock=(FACE_DOWN,) * (view.stock_size - 1) + (view.trump,) if view.stock_size else (),
        trump=view.trump,
        options=options,
        attacker=view.attacker,
        defender=view.defender,
        turn=seat,
        limit=view.limit,
        scores=view.scores,
        table=tuple(card for pair in view.bout for card in (pair.attack, pair.defence) if card),
        attacks=tuple(pair.attack for pair in view.bout),
        unbeaten=tuple(pair.attack for pair in view.bout if not pair.defence),
        covers=tuple((pair.attack, pair.defence) for pair in view.bout if pair.defence),
        taking=view.taking,
        passed=view.passed,
        out=view.out,
        discarded=(FACE_DOWN,) * view.discarded,
        bouts=view.bouts,
    )
