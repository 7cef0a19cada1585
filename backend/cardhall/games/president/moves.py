from functools import cache
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from cardhall.games.core.cards import Cards
from cardhall.games.core.hands import NamedCards
from cardhall.games.core.shapes import Shape


class PresidentPlay(Shape):
    """Lead one to four cards of a rank, or follow with as many of a higher one. The option `equal` allows the same."""

    type: Literal["play"] = "play"
    cards: NamedCards


class PresidentPass(Shape):
    """Leave the top cards unbeaten."""

    type: Literal["pass"] = "pass"


class PresidentGive(Shape):
    """Hand back as many cards as were received in tribute."""

    type: Literal["give"] = "give"
    cards: NamedCards


class PresidentGave(Shape):
    """A `give` between two other seats."""

    type: Literal["gave"] = "gave"
    count: int


PresidentMove = TypeAliasType(
    "PresidentMove", Annotated[PresidentPlay | PresidentPass | PresidentGive, Field(discriminator="type")]
)

PASS = PresidentPass()


@cache
def playing(cards: Cards) -> PresidentPlay:
    """Caches the move. Call it only for legal plays, which are few enough to keep."""
    return PresidentPlay(cards=cards)


@cache
def giving(cards: Cards) -> PresidentGive:
    return PresidentGive(cards=cards)
