"""The inputs that the routes of several apps share."""

from typing import Annotated

from pydantic import AfterValidator, Field, ValidationError, WithJsonSchema

from cardhall.api.requests import Input
from cardhall.games.core.options import Options, option_fault
from cardhall.games.game import Game
from cardhall.games.registry import games, load_game
from cardhall.lib.problems import Malformed
from cardhall.matches.time_control import LONGEST_TURN, SHORTEST_TURN

LONGEST_POLL_SECONDS = 60

# The limit is the largest integer that every database holds in such a column.
Count = Annotated[int, Field(ge=0, le=2**31 - 1)]
TurnSeconds = Annotated[int, Field(ge=SHORTEST_TURN, le=LONGEST_TURN)]


def known_game(name: str) -> str:
    if name not in games():
        raise ValueError(f"not a game: choose one of {', '.join(games())}")
    return name


GameName = Annotated[str, AfterValidator(known_game), WithJsonSchema({"type": "string", "enum": list(games())})]


class GameChoice(Input):
    game: GameName
    options: Options = Options()

    def chosen(self) -> Game:
        try:
            return load_game(self.game).variant(dict(self.options))
        except ValidationError as error:
            field, fault = option_fault(error)
            raise Malformed(f"{field}: {fault}", field=field) from None


class PollQuery(Input):
    timeout: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 25
    """Seconds to wait. More than 60 counts as 60."""

    @property
    def seconds(self) -> float:
        return min(self.timeout, LONGEST_POLL_SECONDS)
