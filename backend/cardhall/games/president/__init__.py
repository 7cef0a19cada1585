"""President: climb to get rid of your cards, and take tribute from whoever came last."""

from cardhall.games.game import Game
from cardhall.games.president.bots import PresidentBots
from cardhall.games.president.coach import PresidentCoach
from cardhall.games.president.options import PresidentOptions
from cardhall.games.president.orders import PresidentOrders
from cardhall.games.president.rules import PresidentRules

BOTS = PresidentBots()
EDITIONS = [
    Game(
        "President",
        PresidentRules(PresidentOptions()),
        BOTS,
        PresidentCoach(BOTS),
        star_scale=(0, 15),
        daily_minutes=6,
        orders=PresidentOrders,
    )
]
