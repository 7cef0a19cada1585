"""An average, with its 95% interval."""

from dataclasses import dataclass
from math import inf, sqrt

Z = 1.96
STUDENT_T = {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78}


@dataclass
class Average:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        if self.count < 2:
            return inf
        return sqrt(max(0, self.squares - self.total * self.mean) / (self.count - 1) / self.count)

    @property
    def margin(self) -> float:
        """Half the 95% interval, by Student's t. Beyond the table, a series approximates t to within 0.5%."""
        freedom = self.count - 1
        if not freedom:
            return inf
        return STUDENT_T.get(freedom, Z + 2.4 / freedom + 3 / freedom**2) * self.error
