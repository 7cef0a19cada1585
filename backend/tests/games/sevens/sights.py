from cardhall.games.core.cards import PACK, RANKS, in_pack_order
from cardhall.games.core.log import Entry
from cardhall.games.core.sight import Sight
from cardhall.games.registry import load_game
from cardhall.games.sevens.moves import KNOCK, PLAYS
from cardhall.games.sevens.rows import rows_of
from cardhall.games.sevens.view import SevensView

USUAL_ROWS = rows_of("7D", RANKS)


def sight(hand, moves):
    """Seat 0 to play, after these moves in turn, of which `-` is a knock."""
    hand, moves = in_pack_order(hand.split()), moves.split()
    by_seat = [moves[(len(moves) + seat) % 4 :: 4] for seat in range(4)]
    table, knocks = tuple(move for move in moves if move in PACK), tuple(own.count("-") for own in by_seat)
    sizes = tuple(13 - len(own) + own.count("-") for own in by_seat)
    assert sizes[0] == len(hand)
    knocked = tuple(own[-1:] == ["-"] for own in by_seat)
    view = SevensView(
        hand=hand,
        hand_sizes=sizes,
        table=table,
        pot=4 + sum(knocks),
        stacks=(),
        knocks=knocks,
        knocked=knocked,
        opening_suit="D",
        ranks=USUAL_ROWS.ranks,
    )
    log = [Entry(seq, 1, "move", (seq - len(moves)) % 4, PLAYS.get(move, KNOCK)) for seq, move in enumerate(moves)]
    legal_moves = [PLAYS[card] for card in hand if card in USUAL_ROWS.fitting_on(table)] or [KNOCK]
    return Sight(load_game("sevens").rules, 0, 1, (100,) * 4, view, legal_moves, log, b"luck")
