from typing import Any

from django.core.management import BaseCommand

from cardhall.games.registry import games
from cardhall.matches.views.games import GameList, describe


class Command(BaseCommand):
    help = "Prints what GET /games answers, from which the web client's definitions of the games are made."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(GameList([describe(game) for game in games().values()]).model_dump_json())
