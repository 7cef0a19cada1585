from cardhall.games.core.orders import Orders
from cardhall.games.core.sight import Sight
from cardhall.games.durak.moves import PASS, DurakMove
from cardhall.games.durak.view import DurakView


class DurakOrders(Orders):
    ended_by = {"pass_bout": ("deal", "bout_beaten", "bout_taken")}

    pass_bout: bool = False
    """Durak: throw nothing in for the rest of this bout."""
    pass_forced: bool = False
    """Durak: pass whenever there is nothing to throw in."""

    def choose(self, sight: Sight[DurakView, DurakMove]) -> DurakMove | None:
        passes = self.pass_bout or (self.pass_forced and len(sight.legal_moves) == 1)
        return PASS if passes and PASS in sight.legal_moves else None
