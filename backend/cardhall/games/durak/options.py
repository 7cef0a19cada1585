from cardhall.games.core.options import Deals, GameOptions


class DurakOptions(GameOptions):
    deals: Deals = 3
    transfer: bool = False
    """Whether the defender may pass the attack on with a card of its rank."""
