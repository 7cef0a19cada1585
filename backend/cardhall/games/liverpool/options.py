from typing import Annotated

from pydantic import Field

from cardhall.games.options import GameOptions


class LiverpoolOptions(GameOptions):
    deals: Annotated[int, Field(ge=1, le=7)] = 7
    """How many rounds are played, from the first."""
