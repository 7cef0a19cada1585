"""A deal of Cheat at one moment, and how it starts."""

from typing import NamedTuple

from cardhall.games.core.cards import RANKS, Cards
from cardhall.games.core.dealing import Dealing, Seat

MOST_TURNS = 150
NEIGHBOURS = {
    rank: tuple(other for other in RANKS if (RANKS.index(other) - place) % len(RANKS) in (0, 1, len(RANKS) - 1))
    for place, rank in enumerate(RANKS)
}


class Claim(NamedTuple):
    seat: Seat
    rank: str
    cards: Cards

    @property
    def is_true(self) -> bool:
        return all(card[0] == self.rank for card in self.cards)


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    turn: Seat
    ascending: bool
    bluffs: tuple[int, ...]
    """By seat, how many of its false claims nobody called."""
    turns: int = 0
    """How many claims have been made."""
    claims: tuple[Claim, ...] = ()
    """The claims that make up the pile."""
    asked: tuple[Seat, ...] = ()
    callers: frozenset[Seat] = frozenset()
    challenger: Seat | None = None
    """Who challenged the claim that was settled last."""
    ending: str | None = None

    @property
    def pile(self) -> Cards:
        return tuple(card for claim in self.claims for card in claim.cards)

    @property
    def ranks(self) -> tuple[str, ...]:
        """The ranks that the next claim may name, from the two up to the ace."""
        if self.ascending:
            return (RANKS[(RANKS.index("A") + self.turns) % len(RANKS)],)
        return NEIGHBOURS[self.claims[-1].rank] if self.claims else tuple(RANKS)


def start(dealing: Dealing, ascending: bool) -> Deal:
    return Deal(dealing.whole_deck(), dealing.first_seat, ascending, bluffs=(0,) * dealing.seats)
