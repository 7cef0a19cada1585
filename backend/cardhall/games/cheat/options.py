from typing import Literal

from cardhall.games.core.options import Deals, GameOptions


class CheatOptions(GameOptions):
    deals: Deals = 3
    ranks: Literal["adjacent", "ascending"] = "adjacent"
    """Whether a claim names the last rank or one next to it, or must name the next one up."""
