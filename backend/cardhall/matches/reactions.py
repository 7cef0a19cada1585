"""A few fixed things to say at the table."""

from typing import Annotated, Literal

from cardhall.api.limits import Rate
from cardhall.games.shapes import Shape
from cardhall.live.feeds import AsJsonText

REACTIONS = Rate("reactions", 10, seconds=10)

Saying = Literal["hello", "well_played", "thanks", "oops", "thinking", "good_game", "back_soon"]


class Reaction(Shape):
    seat: int
    reaction: Saying


class ReactionEvent(Shape):
    event: Literal["reaction"]
    data: Annotated[Reaction, AsJsonText]
