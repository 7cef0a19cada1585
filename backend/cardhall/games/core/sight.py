"""What one seat knows, which is all that a bot or a coach is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from cardhall.games.core.dealing import Seat
from cardhall.games.core.log import Entry
from cardhall.games.core.rules import AnyRules, MoveT, ViewT


@dataclass(slots=True)
class Sight(Generic[ViewT, MoveT]):
    rules: AnyRules
    seat: Seat
    deal: int
    totals: tuple[int, ...]
    view: ViewT
    legal_moves: Sequence[MoveT]
    log: Sequence[Entry]
    """This deal's entries as the seat sees them. Others' secret answers are left out, so their order cannot matter."""
    luck: bytes
    """The only source of randomness that a bot may use, as the seed of a `random.Random`."""


@dataclass(slots=True)
class Choice(Generic[ViewT, MoveT]):
    """A move that a seat made, forced or not, and what it knew then."""

    seq: int
    sight: Sight[ViewT, MoveT]
    move: MoveT
    hinted: bool = False
