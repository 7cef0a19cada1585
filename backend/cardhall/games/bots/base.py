"""The interface that a game's bots implement."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal

from cardhall.games.core.rules import MoveT, ViewT
from cardhall.games.core.sight import Sight

Level = Literal["easy", "medium", "hard"]
Bot = Callable[[Sight[ViewT, MoveT]], MoveT]


class Bots(Generic[ViewT, MoveT]):
    """A game's computer players: the three levels, and any baselines for the arena.

    `mediums` has every version of Medium. None of them may ever change, or a Daily's scores would not compare.
    """

    def __init__(
        self,
        *,
        easy: Bot[ViewT, MoveT],
        mediums: Mapping[int, Bot[ViewT, MoveT]],
        hard: Bot[ViewT, MoveT],
        **baselines: Bot[ViewT, MoveT],
    ) -> None:
        self.mediums, self.medium_version = mediums, max(mediums)
        self.by_name = {"easy": easy, "medium": mediums[self.medium_version], "hard": hard, **baselines}

    def __getitem__(self, name: str) -> Bot[ViewT, MoveT]:
        return self.by_name[name]

    def at_level(self, level: str, medium_version: int) -> Bot[ViewT, MoveT]:
        return self.mediums[medium_version] if level == "medium" else self[level]

    def on_timeout(self, sight: Sight[ViewT, MoveT]) -> MoveT:
        """Chooses the move of a person whose clock has run out."""
        return self["medium"](sight)
