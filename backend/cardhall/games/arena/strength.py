"""How well a player did in an arena, with 95% intervals."""

from dataclasses import dataclass, field
from math import sqrt

from cardhall.games.core.averages import Average, Z


@dataclass
class Strength:
    """Each match is one observation, since its deals need not be alike or independent."""

    score: Average = field(default_factory=Average)
    wins: int = 0

    def add(self, score_a_deal: float, won: bool) -> None:
        self.score.add(score_a_deal)
        self.wins += won

    @property
    def win_share(self) -> float:
        return self.wins / self.score.count

    @property
    def win_interval(self) -> tuple[float, float]:
        """Wilson's interval, which stays accurate for shares near 0 and 1."""
        count, share = self.score.count, self.win_share
        middle = share + Z**2 / (2 * count)
        reach = Z * sqrt(share * (1 - share) / count + Z**2 / (4 * count**2))
        return max(0, middle - reach) / (1 + Z**2 / count), (middle + reach) / (1 + Z**2 / count)
