from cardhall.games.options import Deals, GameOptions


class SevensOptions(GameOptions):
    deals: Deals = 8
