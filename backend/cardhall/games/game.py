"""A game is its rules, its bots and its coach."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib.resources import files
from typing import Any

from cardhall.games.bots.base import Bots
from cardhall.games.coach.base import Coach
from cardhall.games.core.options import GameOptions
from cardhall.games.core.orders import Orders
from cardhall.games.core.rules import AnyRules


@dataclass(frozen=True)
class Game:
    title: str
    rules: AnyRules
    bots: Bots[Any, Any]
    coach: Coach[Any, Any]
    star_scale: tuple[int, int]
    """The Daily scores that are worth the fewest stars and the most, set so that Medium averages about 50.

    Stored totals depend on it, so a change needs a migration that recomputes them.
    """
    daily_minutes: int
    """About how long a Daily takes, as `benchmarks/stars.py` works it out from the moves in one."""
    presets: Mapping[str, GameOptions] = field(default_factory=dict, compare=False)
    orders: type[Orders] = Orders

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def rule_book(self) -> str:
        """The whole rules in Markdown, from `rules.md` beside the class that implements them."""
        return (files(self.rules.package) / "rules.md").read_text("utf-8")

    @property
    def played_by(self) -> str:
        """The seat counts in words."""
        counts = self.rules.seat_counts
        unbroken = 2 < len(counts) == max(counts) - min(counts) + 1
        return f"{min(counts)} to {max(counts)}" if unbroken else " or ".join(map(str, counts))

    def variant(self, options: Mapping[str, Any] | None = None, seats: int | None = None) -> "Game":
        """Returns the game with other options or another seat count. A bad option raises `ValidationError`."""
        rules = self.rules
        chosen = rules.options if options is None else rules.options.model_validate(dict(options))
        return replace(self, rules=replace(rules, options=chosen, seats=seats or rules.seats))
