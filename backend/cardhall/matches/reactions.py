"""A few fixed things to say at the table. There is no free text, so there is nothing to moderate."""

from typing import Literal

from cardhall.games.shapes import Shape

Saying = Literal["hello", "well_played", "thanks", "oops", "thinking", "good_game"]


class Reaction(Shape):
    seat: int
    reaction: Saying


class ReactionEvent(Shape):
    event: Literal["reaction"]
    data: Reaction
