"""Sevens, also known as Fan Tan, Card Domino or Parliament."""

from cardhall.games.game import Game
from cardhall.games.sevens.bots import BOTS
from cardhall.games.sevens.coach import SevensCoach
from cardhall.games.sevens.options import SevensOptions
from cardhall.games.sevens.rules import SevensRules

EDITIONS = [Game("Sevens", SevensRules(SevensOptions()), BOTS, SevensCoach(BOTS), star_scale=(1, 200), daily_minutes=8)]
