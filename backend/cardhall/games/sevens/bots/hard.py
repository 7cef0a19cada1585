"""Hard Sevens, which remembers who knocked on what and who played what, and rates cards with a small network."""

from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.bots.network import trained
from cardhall.games.sevens.bots.simple import SevensSight
from cardhall.games.sevens.moves import PLAYS, Play, SevensMove


def choose(sight: SevensSight) -> SevensMove:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    rows = sight.view.rows
    worths = trained().worths(recall(sight), rows)
    return PLAYS[rows.card[max(worths, key=worths.__getitem__)]]


def recall(sight: SevensSight) -> Memory:
    rows, seats = sight.view.rows, len(sight.view.hand_sizes)
    memory = Memory.fresh(rows.bits(sight.view.hand or ()), dealt_sizes(sight))
    for entry in sight.log:
        if entry.kind == "move" and entry.seat is not None:
            card = rows.bit[entry.move.card] if isinstance(entry.move, Play) else 0
            memory = memory.after((entry.seat - sight.seat) % seats, card, rows)
    return memory


def dealt_sizes(sight: SevensSight) -> tuple[int, ...]:
    """Returns how many cards each seat was dealt, clockwise from this one."""
    players = [entry.seat for entry in sight.log if isinstance(entry.move, Play)]
    sizes = [size + players.count(seat) for seat, size in enumerate(sight.view.hand_sizes)]
    return (*sizes[sight.seat :], *sizes[: sight.seat])
