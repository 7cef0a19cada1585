from functools import cache
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from cardhall.games.core.cards import Cards
from cardhall.games.core.hands import NamedCards
from cardhall.games.core.shapes import Shape

Suit = Literal["C", "D", "H", "S"]
SUITS: tuple[Suit, ...] = ("C", "D", "H", "S")


class MacaoPlay(Shape):
    """Play cards of one rank. The first must fit, and the last ends up on top."""

    type: Literal["play"] = "play"
    cards: NamedCards
    suit: Suit | None = Field(default=None, exclude_if=lambda suit: suit is None)
    """The suit that must follow. Given with a seven, and only then."""


class MacaoCall(Shape):
    """Say Macao, before a play that leaves one card. The turn goes on."""

    type: Literal["call"] = "call"


class MacaoDraw(Shape):
    """Draw the penalty or, if there is none, one card."""

    type: Literal["draw"] = "draw"


class MacaoWait(Shape):
    """Miss a turn."""

    type: Literal["wait"] = "wait"


class MacaoKeep(Shape):
    """End the turn without playing the card just drawn, under the option `play_drawn`."""

    type: Literal["keep"] = "keep"


MacaoMove = TypeAliasType(
    "MacaoMove", Annotated[MacaoPlay | MacaoCall | MacaoDraw | MacaoWait | MacaoKeep, Field(discriminator="type")]
)

CALL = MacaoCall()
DRAW = MacaoDraw()
WAIT = MacaoWait()
KEEP = MacaoKeep()


@cache
def playing(cards: Cards, suit: Suit | None = None) -> MacaoPlay:
    """Caches the move. Call it only for legal plays, which are few enough to keep."""
    return MacaoPlay(cards=cards, suit=suit)
