"""Durak, the throw-in game: whoever is left holding cards is the fool."""

from cardhall.games.durak.bots import DurakBots
from cardhall.games.durak.coach import DurakCoach
from cardhall.games.durak.options import DurakOptions
from cardhall.games.durak.orders import DurakOrders
from cardhall.games.durak.rules import DurakRules
from cardhall.games.game import Game

BOTS = DurakBots()
EDITIONS = [
    Game(
        "Durak",
        DurakRules(DurakOptions()),
        BOTS,
        DurakCoach(BOTS),
        star_scale=(0, 9),
        daily_minutes=6,
        orders=DurakOrders,
    )
]
