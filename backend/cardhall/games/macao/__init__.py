"""Macao, the Romanian game of matching suit or rank, with penalties that build up."""

from cardhall.games.game import Game
from cardhall.games.macao.bots import MacaoBots
from cardhall.games.macao.coach import MacaoCoach
from cardhall.games.macao.options import MacaoOptions
from cardhall.games.macao.orders import MacaoOrders
from cardhall.games.macao.rules import MacaoRules

BOTS = MacaoBots()
EDITIONS = [
    Game(
        "Macao",
        MacaoRules(MacaoOptions()),
        BOTS,
        MacaoCoach(BOTS),
        star_scale=(28, 0),
        daily_minutes=3,
        orders=MacaoOrders,
    )
]
