"""A few fixed things to say at the table. There is no free text, so there is nothing to moderate."""

from typing import Annotated, Literal

from cardhall.api.limits import Rate
from cardhall.games.shapes import Shape
from cardhall.live.feeds import AsJsonText

REACTIONS = Rate("reactions", 10, seconds=10)

Saying = Literal["hello", "well_played", "thanks", "oops", "thinking", "good_game"]


class Reaction(Shape):
    seat: int
    reaction: Saying


class ReactionEvent(Shape):
    event: Literal["reaction"]
    data: Annotated[Reaction, AsJsonText]
