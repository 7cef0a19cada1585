"""Rule options: each game declares its own, and a match stores those that differ from the defaults."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, ValidationError

from cardhall.games.core.shapes import Shape, first_fault

Deals = Annotated[int, Field(ge=1, le=12, description="How many deals make the match.")]


class GameOptions(Shape):
    """A game's options are the fields of a subclass, each with a default."""

    model_config = ConfigDict(extra="forbid", strict=True)

    @property
    def changes(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)


class Options(Shape):
    """The rule options that differ from the game's defaults. `GET /games` describes each game's."""

    model_config = ConfigDict(extra="allow")


def option_fault(error: ValidationError) -> tuple[str, str]:
    """Returns the invalid field, as `options.<name>`, and what is wrong with it."""
    name, fault = first_fault(error)
    unknown = error.errors()[0]["type"] == "extra_forbidden"
    return f"options.{name}", "this game has no such option" if unknown else fault
