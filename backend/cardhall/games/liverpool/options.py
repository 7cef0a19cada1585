from typing import Annotated, Literal

from pydantic import Field

from cardhall.games.core.options import GameOptions


class LiverpoolOptions(GameOptions):
    deals: Annotated[int, Field(ge=1, le=7)] = 7
    """How many rounds are played, from the first."""
    contracts: Literal["house", "classic"] = "house"
    """The classic contracts are of sets of three and runs of four, and end with three runs."""
    aces: Literal["low", "both"] = "low"
    """Whether an ace may also go above a king."""
    buying: Literal["before_draw", "after_draw"] = "before_draw"
    """With `after_draw`, the seat in turn has first refusal of the discard."""
    buy_limit: Annotated[int, Field(ge=0, le=9)] | None = None
    """How often a seat may buy in a round, or null for no limit."""
    add_same_turn: bool = True
    """If false, melds are laid at exactly the contract's size, and additions wait for the next turn."""
    joker_swap: bool = False
    """Whether a joker in a run may be taken for the card that it stands for."""
    last_discard: bool = True
    """If false, round 7 is won by laying down the whole hand."""
    joker_points: Literal[15, 20, 25, 50] = 25
    """What a joker left in the hand scores."""


HOUSE = LiverpoolOptions()
CLASSIC = LiverpoolOptions(
    contracts="classic",
    aces="both",
    buying="after_draw",
    add_same_turn=False,
    joker_swap=True,
    last_discard=False,
    joker_points=15,
)
