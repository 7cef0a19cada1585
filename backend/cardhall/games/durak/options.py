from typing import Literal

from cardhall.games.core.options import Deals, GameOptions


class DurakOptions(GameOptions):
    deals: Deals = 3
    transfer: bool = False
    """Whether the defender may pass the attack on with a card of its rank."""
    throwers: Literal["all", "neighbours"] = "all"
    """Who may throw in. The defender's neighbours are the attacker and the next seat that is still in."""
    first_bout: Literal[5, 6] = 6
    """The most attacking cards in a bout, until one has been beaten off."""
