from typing import Literal

from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import FACE_DOWN, hands_as_seen
from cardhall.games.core.shapes import Shape
from cardhall.games.president.deal import Deal, Handover, Play
from cardhall.games.president.options import PresidentOptions

Title = Literal["president", "vice_president", "citizen", "vice_scum", "scum"]


class PresidentTrickPlay(Shape):
    seat: Seat
    cards: Cards


class PresidentHandover(Shape):
    giver: Seat
    receiver: Seat
    count: int


class PresidentView(Shape):
    hand: Cards | None
    """The caller's cards in pack order, or null for a watcher."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    phase: Literal["exchange", "play", "over"]
    turn: Seat | None
    """The seat that is to move. Null once the deal is over."""
    top: Cards
    """The cards to beat. Empty on a lead."""
    top_seat: Seat | None
    """Who played them."""
    trick: tuple[PresidentTrickPlay, ...]
    """Every play of this trick, in order."""
    passed: tuple[Seat, ...]
    """The seats whose latest move in this trick was a pass."""
    skipped: Seat | None
    """The seat that the top cards have skipped, under `equal: skips`."""
    out: tuple[Seat, ...]
    """The seats that have gone out, earliest first."""
    titles: tuple[Title | None, ...]
    """By seat, from the deal before. All null in the first deal."""
    exchange: tuple[PresidentHandover, ...]
    """The tributes, and then what has been given back so far."""
    owed: PresidentHandover | None
    """What must be given back now."""
    gave: Cards
    """What left the caller's hand in the exchange."""
    received: Cards
    """What came into it."""


def view_of(deal: Deal, seat: Seat | None) -> PresidentView:
    exchange, tribute = deal.tributes + deal.gifts, deal.unanswered
    return PresidentView(
        hand=None if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        phase="exchange" if tribute else "over" if deal.is_over else "play",
        turn=None if deal.is_over else deal.turn,
        top=deal.top,
        top_seat=deal.trick[-1].seat if deal.trick else None,
        trick=tuple(PresidentTrickPlay(seat=play.seat, cards=play.cards) for play in deal.trick),
        passed=deal.passed,
        skipped=deal.skipped,
        out=deal.out,
        titles=titles(deal),
        exchange=tuple(counted(*handover) for handover in exchange),
        owed=counted(tribute.receiver, tribute.giver, tribute.cards) if tribute else None,
        gave=next((each.cards for each in exchange if each.giver == seat), ()),
        received=next((each.cards for each in exchange if each.receiver == seat), ()),
    )


def counted(giver: Seat, receiver: Seat, cards: Cards) -> PresidentHandover:
    return PresidentHandover(giver=giver, receiver=receiver, count=len(cards))


def titles(deal: Deal) -> tuple[Title | None, ...]:
    worn: list[Title | None] = ["citizen" if deal.tributes else None] * len(deal.hands)
    pairs: tuple[tuple[Title, Title], ...] = (("scum", "president"), ("vice_scum", "vice_president"))
    for tribute, pair in zip(deal.tributes, pairs, strict=False):
        worn[tribute.giver], worn[tribute.receiver] = pair
    return tuple(worn)


def as_seen(view: PresidentView, seat: Seat, options: PresidentOptions) -> Deal:
    """Rebuilds the deal from a view, with unseen cards face down."""

    def seen(each: PresidentHandover) -> Handover:
        own = view.gave if each.giver == seat else view.received if each.receiver == seat else ()
        return Handover(each.giver, each.receiver, own or (FACE_DOWN,) * each.count)

    exchange, paid = tuple(map(seen, view.exchange)), 1 if len(view.hand_sizes) == 3 else 2
    return Deal(
        hands=hands_as_seen(view.hand, view.hand_sizes, seat),
        turn=seat,
        options=options,
        tributes=exchange[:paid],
        gifts=exchange[paid:],
        trick=tuple(Play(play.seat, play.cards) for play in view.trick),
        passed=view.passed,
        out=view.out,
    )
