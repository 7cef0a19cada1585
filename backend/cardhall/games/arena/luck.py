"""What a match's cards were worth to each seat, so that a rating can leave that out."""

from collections.abc import Iterable, Iterator
from random import Random
from statistics import fmean

from cardhall.games.coach.strategy import lead
from cardhall.games.core.dealing import keyed_hash
from cardhall.games.core.log import Entry
from cardhall.games.match.position import Position

EASY_SHARE = 0.12
"""Medium makes the play-outs' moves, and Easy this share of them, so that no two play-outs are alike."""


def openings(start: Position, log: Iterable[Entry]) -> Iterator[Position]:
    """Yields the position just before the first move of each deal."""
    position, deal = start, 0
    for entry in log:
        if entry.kind == "move" and entry.deal > deal:
            deal = entry.deal
            yield position
        position = position.after(entry)


def worth(opening: Position, play_outs: int) -> list[float]:
    """Returns each seat's mean lead over the others when equal players play the deal."""
    random = Random(keyed_hash(opening.seed, f"worth-{opening.number}"))
    scores = [play_out(opening, random) for _ in range(play_outs)]
    return [
        fmean(lead(opening.rules, each, seat) for each in scores) if scores else 0
        for seat in range(opening.rules.seats)
    ]


def play_out(position: Position, random: Random) -> tuple[int, ...]:
    deal = position.number
    while len(position.results) < deal:
        seat = position.to_act[0]
        moves = position.legal_moves(seat)
        if len(moves) == 1 and position.rules.lists_every_move(position.deal, seat):
            move = moves[0]
        else:
            bot = position.game.bots["easy" if random.random() < EASY_SHARE else "medium"]
            move = bot(position.sight(seat, luck=random.randbytes(8)))
        position = position.play(seat, move)[-1]
    return position.results[-1].scores
