from cardhall.games.core.orders import Orders
from cardhall.games.core.sight import Sight
from cardhall.games.president.moves import PASS, PresidentMove
from cardhall.games.president.view import PresidentView


class PresidentOrders(Orders):
    ended_by = {"pass_trick": ("deal", "trick_won")}

    pass_trick: bool = False
    """President: pass for the rest of this trick."""

    def choose(self, sight: Sight[PresidentView, PresidentMove]) -> PresidentMove | None:
        return PASS if self.pass_trick and PASS in sight.legal_moves else None
