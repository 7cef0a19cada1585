"""The computer players of Sevens."""

from cardhall.games.bots.base import Bots
from cardhall.games.sevens.bots import hard
from cardhall.games.sevens.bots.simple import easy, holdback, medium
from cardhall.games.sevens.moves import SevensMove
from cardhall.games.sevens.view import SevensView


class SevensBots(Bots[SevensView, SevensMove]):
    def __init__(self) -> None:
        super().__init__(easy=easy, mediums={1: medium}, hard=hard.choose, holdback=holdback)
