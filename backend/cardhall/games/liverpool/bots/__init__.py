"""The computer players of Liverpool Rummy."""

from cardhall.games.bots.base import Bots
from cardhall.games.liverpool.bots import hard
from cardhall.games.liverpool.bots.simple import LiverpoolSight, easy, first_medium, greedy, medium
from cardhall.games.liverpool.moves import PASS, LiverpoolMove
from cardhall.games.liverpool.view import LiverpoolView


class LiverpoolBots(Bots[LiverpoolView, LiverpoolMove]):
    def __init__(self) -> None:
        super().__init__(easy=easy, mediums={1: first_medium, 2: medium}, hard=hard.choose, greedy=greedy)

    def on_timeout(self, sight: LiverpoolSight) -> LiverpoolMove:
        """Plays as Medium but never buys, since a buy adds two cards that the player did not ask for."""
        return PASS if sight.view.phase == "buy" else medium(sight)
