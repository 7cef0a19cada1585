from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from cardhall.games.core.cards import PACK, NamedCard
from cardhall.games.core.shapes import Shape


class Play(Shape):
    """Lay a card that fits."""

    type: Literal["play"] = "play"
    card: NamedCard


class Knock(Shape):
    """Pay a chip, because no card fits."""

    type: Literal["knock"] = "knock"


SevensMove = TypeAliasType("SevensMove", Annotated[Play | Knock, Field(discriminator="type")])

KNOCK = Knock()
PLAYS = {card: Play(card=card) for card in PACK}
