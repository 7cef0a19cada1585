from cardhall.games.core.orders import Orders
from cardhall.games.core.sight import Sight
from cardhall.games.macao.moves import CALL, MacaoMove
from cardhall.games.macao.view import MacaoView


class MacaoOrders(Orders):
    call: bool = False
    """Macao: call Macao whenever that is allowed. Among people, a call after a draw is left to the player."""

    def choose(self, sight: Sight[MacaoView, MacaoMove]) -> MacaoMove | None:
        return CALL if self.call and CALL in sight.legal_moves else None

    def would_reveal(self, sight: Sight[MacaoView, MacaoMove]) -> bool:
        """A prompt `keep` would show that the drawn card does not fit, and a call that it does."""
        return sight.view.has_drawn
