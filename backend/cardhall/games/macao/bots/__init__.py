"""How Macao's bots see, remember and choose."""

from dataclasses import replace
from random import Random
from typing import Any

from cardhall.games.bots.network import promoted, trained
from cardhall.games.bots.strategy import Strategy, without_luck
from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.dealing import SEED_BYTES, Seat
from cardhall.games.core.hands import fill_face_down
from cardhall.games.core.sight import Sight
from cardhall.games.macao.bots import features
from cardhall.games.macao.bots.memory import Memory
from cardhall.games.macao.bots.simple import easy, medium, plain
from cardhall.games.macao.deal import Deal
from cardhall.games.macao.moves import DRAW, KEEP, MacaoMove
from cardhall.games.macao.view import as_seen


class MacaoBots(Strategy[Deal, MacaoMove, Memory]):
    policies = {"easy": easy, "medium": without_luck(medium), "plain": without_luck(plain)}

    distinct_moves = staticmethod(features.distinct_moves)
    candidates = staticmethod(features.candidates)

    def as_seen(self, sight: Sight[Any, MacaoMove]) -> Deal:
        return as_seen(sight.view, sight.seat, sight.rules.options)

    def new_memory(self, sight: Sight[Any, MacaoMove]) -> Memory:
        return Memory(len(sight.totals), sight.rules.options)

    def on_timeout(self, sight: Sight[Any, MacaoMove]) -> MacaoMove:
        """The clock keeps any drawn card. If it played those that fit, its `keep` would show that one did not."""
        return KEEP if sight.view.drawn else super().on_timeout(sight)

    def values(self, deal: Deal, seat: Seat, memory: Memory, moves: list[MacaoMove]) -> dict[MacaoMove, float]:
        going_out = [move for move in moves if move.type == "play" and len(move.cards) == len(deal.hands[seat])]
        values = super().values(deal, seat, memory, moves)
        if deal.options.play_drawn and DRAW in values and not deal.penalty:
            values[DRAW] += gain_from_drawn_card(deal, seat, memory, values[DRAW])
        return promoted(values, going_out)

    def sample_world(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        *hands, stock = fill_face_down([*deal.hands, deal.stock], (), memory.unseen(deal.hands[seat]), random)
        dealing = replace(deal.dealing, seed=random.randbytes(SEED_BYTES))
        return deal._replace(dealing=dealing, hands=tuple(map(in_pack_order, hands)), stock=stock, pile=(*memory.pile,))


def gain_from_drawn_card(deal: Deal, seat: Seat, memory: Memory, kept: float) -> float:
    """The network was trained on draws that end the turn. This is what the chance to play the card adds to one."""
    unseen = memory.unseen(deal.hands[seat])
    played = trained(__name__).values(features.drawn_candidates(deal, seat, memory))
    return sum(max(0, played[card] - kept) for card in unseen if card in played) / max(1, len(unseen))
