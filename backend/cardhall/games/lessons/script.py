"""How a lesson is written. Its words are in the web client, under the name of each part.

A line of play is moves with commas between them, each made by the first seat that is to act. A move is its cards, and
as many of its other values as tell it from the rest: `7D`, `knock`, `draw stock`, `claim Q 2C`.
"""

from typing import NamedTuple


class Deck(NamedTuple):
    """A stacked deck. The cards that it does not name are shuffled by its seed."""

    hands: tuple[str, ...]
    """By seat. The learner's is first, and is whole."""
    then: str = ""
    """The cards that lie on top once the hands are dealt."""
    seed: int = 0


class Part(NamedTuple):
    """One idea. It goes on from the part before, unless it has a deck of its own."""

    name: str
    line: str
    """The moves that are shown. The learner makes those of the first seat."""
    deck: Deck | None = None
    unseen: str = ""
    """Moves that are made before the part is shown."""
    skipped: int = 0
    """How many more are then made unseen by the first Medium, whose play never changes."""


class Script(NamedTuple):
    seats: int
    most_previewed: int
    """The most cards that the game's table asks about at once."""
    parts: tuple[Part, ...]
