from cardhall.games.durak import plain as baseline
from cardhall.games.durak.moves import DurakMove
from cardhall.games.durak.view import DurakView, as_seen
from cardhall.games.protocol import Sight


def plain(sight: Sight[DurakView, DurakMove]) -> DurakMove:
    return baseline.plain(as_seen(sight.view, sight.seat, sight.options.transfer), sight.seat)
