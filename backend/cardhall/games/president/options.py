from typing import Literal

from cardhall.games.core.options import Deals, GameOptions


class PresidentOptions(GameOptions):
    deals: Deals = 5
    pass_is_final: bool = False
    """Whether a seat that passes is left out for the rest of the trick."""
    equal: Literal["no", "plays", "skips"] = "no"
    """Whether a play may be of the same rank as the last. With `skips`, such a play also skips the next seat."""
    leader: Literal["president", "scum"] = "president"
    """Who leads after the exchange."""
