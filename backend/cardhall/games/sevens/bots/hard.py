"""Hard Sevens, which remembers who knocked on what and who played what, and values cards with a network."""

from cardhall.games.bots.network import best_of, trained
from cardhall.games.sevens.bots.features import candidates
from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.bots.simple import SevensSight
from cardhall.games.sevens.moves import Play, SevensMove


def choose(sight: SevensSight) -> SevensMove:
    return best_of(values(sight)) if len(sight.legal_moves) > 1 else sight.legal_moves[0]


def values(sight: SevensSight) -> dict[SevensMove, float]:
    """Returns each card that fits, with the chips that the seat can then expect from the deal."""
    return trained(__package__).values(candidates(recall(sight), sight.view.rows))


def recall(sight: SevensSight) -> Memory:
    rows, seats = sight.view.rows, len(sight.view.hand_sizes)
    played = [entry.move.card for entry in sight.log if entry.seat == sight.seat and isinstance(entry.move, Play)]
    memory = Memory(rows.bits((*(sight.view.hand or ()), *played)), dealt_sizes(sight))
    for entry in sight.log:
        if entry.kind == "move" and entry.seat is not None:
            card = rows.bit[entry.move.card] if isinstance(entry.move, Play) else 0
            memory.see((entry.seat - sight.seat) % seats, card, rows)
    return memory


def dealt_sizes(sight: SevensSight) -> tuple[int, ...]:
    """Returns how many cards each seat was dealt, clockwise from this one."""
    players = [entry.seat for entry in sight.log if isinstance(entry.move, Play)]
    sizes = [size + players.count(seat) for seat, size in enumerate(sight.view.hand_sizes)]
    return (*sizes[sight.seat :], *sizes[: sight.seat])
