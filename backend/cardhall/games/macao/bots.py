from cardhall.games.macao import plain as baseline
from cardhall.games.macao.moves import MacaoMove
from cardhall.games.macao.view import MacaoView, as_seen
from cardhall.games.protocol import Sight


def plain(sight: Sight[MacaoView, MacaoMove]) -> MacaoMove:
    return baseline.plain(as_seen(sight.view, sight.seat, sight.options.several), sight.seat)
