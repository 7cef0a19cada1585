"""What a match's cards were worth to each seat, so that a rating can leave that out."""

from collections import deque
from random import Random
from statistics import fmean
from typing import Any

from cardhall.games.arena.playing import mover, play_to_end
from cardhall.games.core.dealing import keyed_hash
from cardhall.games.core.sight import Sight
from cardhall.games.game import Game
from cardhall.games.match.position import Position

EASY_SHARE = 0.12
"""Medium makes the play-outs' moves, and Easy this share of them, so that no two play-outs are alike."""


def worth(game: Game, seed: bytes, play_outs: int) -> list[float]:
    """Returns each seat's mean lead over the others when equal players play the match.

    It follows from the seed alone. Starting from the real deals would count what was earned, such as President's
    exchange, as luck.
    """
    rules, random = game.rules, Random(keyed_hash(seed, "worth"))
    start = Position.before_deal(game, seed, rules.seats).begin_deal()[-1]
    totals = [play_out(start, random) for _ in range(play_outs)]
    return [fmean(rules.lead(each, seat) for each in totals) if totals else 0 for seat in range(rules.seats)]


def play_out(start: Position, random: Random) -> tuple[int, ...]:
    def noisy_medium(sight: Sight[Any, Any]) -> Any:
        sight.luck = random.randbytes(8)
        return start.game.bots["easy" if random.random() < EASY_SHARE else "medium"](sight)

    return deque(play_to_end(start, [mover(noisy_medium)] * start.rules.seats), maxlen=1)[0].totals
