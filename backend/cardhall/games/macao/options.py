from cardhall.games.core.options import Deals, GameOptions


class MacaoOptions(GameOptions):
    deals: Deals = 5
    several: bool = True
    """Whether several cards of a rank may be played in one turn."""
