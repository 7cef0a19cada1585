from cardhall.games.core.options import Deals, GameOptions


class MacaoOptions(GameOptions):
    deals: Deals = 5
    several: bool = True
    """Whether several cards of a rank may be played in one turn."""
    stacking: bool = True
    """Whether a penalty or an ace may be added to, and passed on."""
    play_drawn: bool = False
    """Whether a seat that draws one card may play it at once. It otherwise ends its turn with `keep`."""
