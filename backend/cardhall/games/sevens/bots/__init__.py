"""The computer players of Sevens."""

from cardhall.games.bots.base import Bots
from cardhall.games.sevens.bots import hard
from cardhall.games.sevens.bots.simple import easy, holdback, medium

BOTS = Bots(easy=easy, mediums={1: medium}, hard=hard.choose, holdback=holdback)
