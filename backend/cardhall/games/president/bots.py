from cardhall.games.president import plain as baseline
from cardhall.games.president.moves import PresidentMove
from cardhall.games.president.view import PresidentView, as_seen
from cardhall.games.protocol import Sight


def plain(sight: Sight[PresidentView, PresidentMove]) -> PresidentMove:
    return baseline.plain(as_seen(sight.view, sight.seat, sight.options.pass_is_final), sight.seat)
