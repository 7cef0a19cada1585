"""Liverpool Rummy: seven rounds, each with its contract of sets and runs, and the lowest total wins."""

from cardhall.games.game import Game
from cardhall.games.liverpool.bots import LiverpoolBots
from cardhall.games.liverpool.coach import LiverpoolCoach
from cardhall.games.liverpool.options import CLASSIC, HOUSE
from cardhall.games.liverpool.orders import LiverpoolOrders
from cardhall.games.liverpool.rules import LiverpoolRules

BOTS = LiverpoolBots()
EDITIONS = [
    Game(
        "Liverpool Rummy",
        LiverpoolRules(HOUSE),
        BOTS,
        LiverpoolCoach(BOTS),
        star_scale=(280, 0),
        daily_minutes=22,
        presets={"classic": CLASSIC},
        orders=LiverpoolOrders,
    )
]
