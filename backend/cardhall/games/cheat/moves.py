from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from cardhall.games.core.cards import RANKS
from cardhall.games.core.hands import NamedCards
from cardhall.games.core.shapes import Shape

Rank = Annotated[str, Field(pattern=f"^[{RANKS}]$")]


class CheatClaim(Shape):
    """Put one to four cards face down, and say that they are all of a rank."""

    type: Literal["claim"] = "claim"
    rank: Rank
    cards: NamedCards


class CheatCall(Shape):
    """Doubt the claim."""

    type: Literal["call"] = "call"


class CheatPass(Shape):
    """Let the claim go."""

    type: Literal["pass"] = "pass"


class CheatClaimed(Shape):
    """Another seat's `claim`."""

    type: Literal["claimed"] = "claimed"
    rank: Rank
    count: int


CheatMove = TypeAliasType("CheatMove", Annotated[CheatClaim | CheatCall | CheatPass, Field(discriminator="type")])

CALL = CheatCall()
PASS = CheatPass()
