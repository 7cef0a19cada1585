"""The players that follow a rule of thumb. Legal moves come in pack order, which settles their ties."""

from collections.abc import Callable
from random import Random

from cardhall.games.core.cards import Card, Cards
from cardhall.games.core.sight import Sight
from cardhall.games.sevens.moves import KNOCK, Play, SevensMove
from cardhall.games.sevens.rows import Rows
from cardhall.games.sevens.view import SevensView

SevensSight = Sight[SevensView, SevensMove]
Style = Callable[[Card, Cards, Rows], int]


def easy(sight: SevensSight) -> SevensMove:
    return Random(sight.luck).choice(sight.legal_moves)


def medium(sight: SevensSight) -> SevensMove:
    """Plays toward its own cards. It must never change, or Daily scores would not be comparable."""
    return best_play(sight, medium_worth)


def holdback(sight: SevensSight) -> SevensMove:
    """Opens the way to its own far cards, and holds back those that would only help the others."""
    return best_play(sight, holdback_worth)


def medium_worth(card: Card, hand: Cards, rows: Rows) -> int:
    return len(rows.behind[card].intersection(hand))


def holdback_worth(card: Card, hand: Cards, rows: Rows) -> int:
    return sum(worth_opening(side, hand) for side in rows.sides_behind[card])


def worth_opening(side: Cards, hand: Cards) -> int:
    held = [place for place, card in enumerate(side) if card in hand]
    reach = held[-1] + 1 if held else 0
    return 3 * (reach - len(held)) - (len(side) - reach)


def best_play(sight: SevensSight, worth: Style) -> SevensMove:
    hand, rows = sight.view.hand or (), sight.view.rows
    plays = [move for move in sight.legal_moves if isinstance(move, Play)]
    return max(plays, key=lambda play: worth(play.card, hand, rows)) if plays else KNOCK
