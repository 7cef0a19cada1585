"""The update that a write publishes to the streams, which saves each of them a database read."""

from datetime import datetime
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from cardhall.games.core.log import Entry
from cardhall.games.game import Game
from cardhall.games.match.position import restored


class MatchUpdate(NamedTuple):
    entries: list[Entry]
    follows: datetime | None
    """The time of the entry before them."""
    waiting_since: datetime
    deadline: datetime | None


UPDATE_ADAPTER = TypeAdapter(MatchUpdate)


def parse_update(game: Game, data: Any) -> MatchUpdate:
    match_update = UPDATE_ADAPTER.validate_python(data)
    return match_update._replace(entries=[restored(game.rules, entry) for entry in match_update.entries])
