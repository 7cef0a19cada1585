from typing import Literal

from cardhall.games.core.options import Deals, GameOptions


class SevensOptions(GameOptions):
    deals: Deals = 8
    opening: Literal["7C", "7D", "7H", "7S"] = "7D"
    """The card that opens each deal."""
    aces: Literal["high", "low"] = "high"
    """Whether an ace goes above the king or below the two."""
