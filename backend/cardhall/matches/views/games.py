"""The games that can be played."""

from functools import cache
from typing import Any

from pydantic import RootModel
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.components import PlainNames
from cardhall.api.operations import operation
from cardhall.games.core.options import Options
from cardhall.games.core.shapes import Shape
from cardhall.games.game import Game
from cardhall.games.match.picture import options_of
from cardhall.games.registry import games


class GameDescription(Shape):
    game: str
    title: str
    seat_counts: tuple[int, ...]
    highest_wins: bool
    options: dict[str, Any]
    """A JSON Schema of the game's options, with their defaults."""
    presets: dict[str, Options]
    rules: str
    """The whole rules, in Markdown."""


class GameList(RootModel[list[GameDescription]]):
    pass


@cache
def describe(game: Game) -> GameDescription:
    return GameDescription(
        game=game.name,
        title=game.title,
        seat_counts=game.rules.seat_counts,
        highest_wins=game.rules.highest_wins,
        options=game.rules.options.model_json_schema(schema_generator=PlainNames),
        presets={name: options_of(options) for name, options in game.presets.items()},
        rules=game.rule_book,
    )


class GamesView(APIView):
    permission_classes = ()

    @operation("list_games", tag="matches", answers={200: GameList}, public=True)
    def get(self, request: Request) -> Response:
        """Every game, with its seat counts, options and rules."""
        return Response(GameList([describe(game) for game in games().values()]))
