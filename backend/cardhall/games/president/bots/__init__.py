"""How President's bots see, remember and choose."""

from typing import Any

from cardhall.games.bots.network import promoted
from cardhall.games.bots.strategy import Strategy, without_luck
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank, remove_cards
from cardhall.games.core.sight import Sight
from cardhall.games.president.bots import features
from cardhall.games.president.bots.memory import Memory
from cardhall.games.president.bots.simple import easy, first_medium, medium, plain
from cardhall.games.president.bots.worlds import sample_world
from cardhall.games.president.deal import Deal, ranks_over
from cardhall.games.president.moves import PresidentMove
from cardhall.games.president.view import as_seen


class PresidentBots(Strategy[Deal, PresidentMove, Memory]):
    policies = {"easy": easy, "medium": without_luck(medium), "plain": without_luck(plain)}
    earlier_mediums = (without_luck(first_medium),)

    distinct_moves = staticmethod(features.distinct_moves)
    candidates = staticmethod(features.candidates)
    sample_world = staticmethod(sample_world)

    def as_seen(self, sight: Sight[Any, PresidentMove]) -> Deal:
        return as_seen(sight.view, sight.seat, sight.rules.options)

    def new_memory(self, sight: Sight[Any, PresidentMove]) -> Memory:
        return Memory(sight.seat, len(sight.totals), sight.rules.options)

    def values(self, deal: Deal, seat: Seat, memory: Memory, moves: list[PresidentMove]) -> dict[PresidentMove, float]:
        sure = [move for move in moves if is_sure_way_out(deal, seat, memory, move)]
        return promoted(super().values(deal, seat, memory, moves), sure)


def is_sure_way_out(deal: Deal, seat: Seat, memory: Memory, move: PresidentMove) -> bool:
    """Tells whether the seat goes out before anyone else plays, since nothing can top any of its plays but the last."""
    if move.type != "play":
        return False
    rest, outstanding = remove_cards(deal.hands[seat], move.cards), tuple(memory.unplayed.difference(deal.hands[seat]))
    skips_all = deal.followers(seat) == [deal.skipped_by(seat, move.cards)]
    if rest and not skips_all and ranks_over(deal.options, move.cards, outstanding):
        return False
    return sum(bool(ranks_over(deal.options, group, outstanding)) for group in by_rank(rest).values()) <= 1
