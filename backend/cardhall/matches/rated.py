"""What makes a match rated. The `ratings` app counts its result."""

from typing import Any

from cardhall.games.arena.rating import MEDIUM_RATING, Scale, scale_of
from cardhall.games.core.rules import USUAL_SEATS
from cardhall.games.game import Game
from cardhall.lib.problems import Malformed
from cardhall.players.models import Player

IDLE_DAYS = 7


def require_scale(game: Game) -> Scale:
    if scale := scale_of(game):
        return scale
    raise Malformed("rated: this game has no ratings", field="rated")


def require_standard(game: Game) -> None:
    require_scale(game)
    if game.rules.options.changes:
        raise Malformed("options: a rated match has the default rules", field="options")
    if game.rules.seats != USUAL_SEATS:
        raise Malformed("size: a rated match has four seats", field="size")


def policy(game: Game) -> dict[str, Any]:
    return {"rated": True, "idle_days": IDLE_DAYS, "medium_version": require_scale(game).medium_version}


def rating_of(player: Player, game: Game) -> float:
    return next(iter(player.ratings.filter(game=game.name).values_list("mean", flat=True)), MEDIUM_RATING)
