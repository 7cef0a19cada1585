"""Hard Sevens: it remembers who knocked on what and who played what, and asks a small network."""

from cardhall.games.sevens.bits import BIT, CARD, bits
from cardhall.games.sevens.bots import SevensSight
from cardhall.games.sevens.hard.memory import Memory
from cardhall.games.sevens.hard.network import trained
from cardhall.games.sevens.moves import PLAYS, Play, SevensMove
from cardhall.games.sevens.rules import SEATS


def choose(sight: SevensSight) -> SevensMove:
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    worths = trained().worths(recall(sight))
    return PLAYS[CARD[max(worths, key=worths.__getitem__)]]


def recall(sight: SevensSight) -> Memory:
    memory = Memory(bits(sight.view.hand or ()))
    for entry in sight.log:
        if entry.kind == "move" and entry.seat is not None:
            card = BIT[entry.move.card] if isinstance(entry.move, Play) else 0
            memory = memory.after((entry.seat - sight.seat) % SEATS, card)
    return memory
