from collections.abc import Sequence
from itertools import takewhile

from cardhall.games.cheat.deal import MOST_TURNS, Claim, Deal
from cardhall.games.cheat.moves import Rank
from cardhall.games.core.cards import Cards, in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import FACE_DOWN, hands_as_seen
from cardhall.games.core.log import Entry
from cardhall.games.core.shapes import Shape


class CheatOpenClaim(Shape):
    seat: Seat
    rank: Rank
    count: int


class CheatView(Shape):
    hand: Cards | None
    """The caller's cards in pack order, or null for a watcher."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    pile_size: int
    ranks: tuple[Rank, ...]
    """Those that the next claim may name, if the pile is not taken first."""
    claim: CheatOpenClaim | None
    """The claim that is being answered."""
    last_rank: Rank | None
    """What the top of the pile was claimed to be."""
    turn: Seat | None
    """The seat that is to claim, or whose claim is being answered. Null once the deal is over."""
    turns: int
    """How many claims have been made."""
    turn_limit: int
    """The deal ends when `turns` reaches this."""
    called: bool | None
    """The caller's own answer to the open claim, once given."""
    bluffs: int | None
    """How many of the caller's own false claims have got through in this deal."""
    got_through: tuple[int, ...] | None
    """The same for every seat, once the deal is over. Until then it would tell what the pile holds."""


def view_of(deal: Deal, seat: Seat | None) -> CheatView:
    last = deal.claims[-1] if deal.claims else None
    has_answered = bool(deal.asked) and seat not in (None, deal.turn, *deal.asked)
    return CheatView(
        hand=None if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        pile_size=len(deal.pile),
        ranks=deal.ranks,
        claim=CheatOpenClaim(seat=last.seat, rank=last.rank, count=len(last.cards)) if last and deal.asked else None,
        last_rank=last.rank if last else None,
        turn=None if deal.ending else deal.turn,
        turns=deal.turns,
        turn_limit=MOST_TURNS,
        called=seat in deal.callers if has_answered else None,
        bluffs=None if seat is None else deal.bluffs[seat],
        got_through=deal.bluffs if deal.ending else None,
    )


def as_seen(view: CheatView, log: Sequence[Entry], seat: Seat, ascending: bool) -> Deal:
    """Rebuilds the deal from a view, with unseen cards face down, as if nobody had answered the claim yet."""
    claims, seats = list[Claim](), range(len(view.hand_sizes))
    for entry in takewhile(lambda entry: entry.kind != "pile_taken", reversed(log)):
        if entry.kind == "move" and entry.seat is not None and entry.move.type in ("claim", "claimed"):
            cards = entry.move.cards if entry.move.type == "claim" else (FACE_DOWN,) * entry.move.count
            claims.append(Claim(entry.seat, entry.move.rank, in_pack_order(cards) if entry.seat == seat else cards))
    return Deal(
        hands=hands_as_seen(view.hand, view.hand_sizes, seat),
        turn=view.claim.seat if view.claim else seat,
        ascending=ascending,
        bluffs=(0,) * len(seats),
        turns=view.turns,
        claims=tuple(reversed(claims)),
        asked=tuple(other for other in seats if other != view.claim.seat) if view.claim else (),
    )
