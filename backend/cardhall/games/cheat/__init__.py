"""Cheat, also known as I Doubt It."""

from cardhall.games.cheat.bots import CheatBots
from cardhall.games.cheat.coach import CheatCoach
from cardhall.games.cheat.options import CheatOptions
from cardhall.games.cheat.orders import CheatOrders
from cardhall.games.cheat.rules import CheatRules
from cardhall.games.game import Game

BOTS = CheatBots()
EDITIONS = [
    Game(
        "Cheat",
        CheatRules(CheatOptions()),
        BOTS,
        CheatCoach(BOTS),
        star_scale=(45, 0),
        daily_minutes=7,
        orders=CheatOrders,
    )
]
