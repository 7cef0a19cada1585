"""Standing orders, which make a person's routine moves for them."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from pydantic import ConfigDict

from cardhall.games.core.log import Entry
from cardhall.games.core.shapes import Shape
from cardhall.games.core.sight import Sight


class Orders(Shape):
    """The orders that every game takes. A game adds its own as the fields of a subclass, each off by default."""

    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=False)

    ended_by: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For each order that does not last the whole match, the kinds of entry that end it."""

    forced: bool = False
    """Make any move that is the only one."""

    @classmethod
    def suggested(cls, sight: Sight[Any, Any]) -> Self:
        return cls()

    def choose(self, sight: Sight[Any, Any]) -> Any:
        """Returns the move that the game's own orders make for a seat that is to act, or None to ask its player."""
        return None

    def would_reveal(self, sight: Sight[Any, Any]) -> bool:
        """Tells whether an automatic move here would give a card away. Among people, no order then makes one."""
        return False

    def standing(self, log: Sequence[Entry], given_at: int) -> Self:
        """Returns the orders that are still in force at the end of a deal's log, if they were given at that `seq`."""
        if not self.ended_by:
            return self
        since = {entry.kind for entry in log[max(0, given_at + 1 - log[0].seq) :]}
        ended = [name for name, kinds in self.ended_by.items() if since.intersection(kinds)]
        return self.model_copy(update={name: type(self).model_fields[name].default for name in ended})
