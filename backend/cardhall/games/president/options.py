from cardhall.games.core.options import Deals, GameOptions


class PresidentOptions(GameOptions):
    deals: Deals = 5
    pass_is_final: bool = False
    """Whether a seat that passes is left out for the rest of the trick."""
