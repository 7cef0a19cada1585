"""What a write tells the streams, which spares each of them a trip to the database."""

from datetime import datetime
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from cardhall.games.core.log import Entry
from cardhall.games.game import Game
from cardhall.games.match.position import restored


class News(NamedTuple):
    entries: list[Entry]
    follows: datetime | None
    """The time of the entry before them."""
    waiting_since: datetime
    deadline: datetime | None


NEWS = TypeAdapter(News)


def read_news(game: Game, data: Any) -> News:
    news = NEWS.validate_python(data)
    return news._replace(entries=[restored(game.rules, entry) for entry in news.entries])
