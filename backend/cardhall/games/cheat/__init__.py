"""Cheat, also known as I Doubt It."""

from cardhall.games.cards import PACK, Cards, in_pack_order
from cardhall.games.cheat import rules
from cardhall.games.cheat.moves import PASS, CheatClaim, CheatClaimed, CheatMove
from cardhall.games.cheat.options import CheatOptions
from cardhall.games.cheat.rules import Deal
from cardhall.games.cheat.strategy import CheatStrategy
from cardhall.games.cheat.view import CheatView, view_of
from cardhall.games.dealing import Dealing, Seat
from cardhall.games.entries import Answered
from cardhall.games.hands import preview_of
from cardhall.games.protocol import Announcement, Outcome, Preview, Sight
from cardhall.games.shapes import Shape
from cardhall.games.shedding import SheddingGame


class Cheat(SheddingGame[Deal, CheatMove, CheatView]):
    name = "cheat"
    seat_counts = (3, 4, 5, 6)
    options = CheatOptions()
    deals = options.deals
    deck = PACK
    highest_wins = False

    move_type = CheatMove
    mask_type = Answered | CheatClaimed
    view_type = CheatView
    announcements = ("challenge", "pile_taken", "claim_stood")
    refusals = rules.REFUSALS
    strategy = CheatStrategy()
    bots = strategy.bots()
    mediums = {1: bots["medium"]}

    def deal(self, dealing: Dealing) -> Deal:
        return rules.start(dealing, ascending=self.options.ranks == "ascending")

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return () if deal.ending else deal.asked or (deal.turn,)

    def legal_moves(self, deal: Deal, seat: Seat) -> list[CheatMove]:
        return rules.listed_moves(deal, seat) if seat in self.to_act(deal) else []

    def lists_every_move(self, deal: Deal, seat: Seat) -> bool:
        return bool(deal.asked) or len(deal.hands[seat]) == 1

    def apply(self, deal: Deal, seat: Seat, move: CheatMove) -> Deal:
        return rules.apply(deal, seat, move)

    def outcome(self, deal: Deal) -> Outcome | None:
        return Outcome(tuple(map(len, deal.hands)), deal.ending) if deal.ending else None

    def hands(self, deal: Deal) -> tuple[Cards, ...]:
        return deal.hands

    def view(self, deal: Deal, seat: Seat | None) -> CheatView:
        return view_of(deal, seat)

    def preview(self, view: CheatView, seat: Seat, cards: Cards) -> Preview[CheatMove]:
        """A claim for each allowed rank, the truest first."""
        cards = in_pack_order(cards)
        ranks = sorted(view.ranks, key=lambda rank: sum(card[0] != rank for card in cards))
        claims: list[CheatMove] = [CheatClaim(rank=rank, cards=cards) for rank in ranks]
        return preview_of(claims, lambda _: rules.check_claim(view.ranks, ranks[0], cards))

    def in_window(self, deal: Deal) -> bool:
        return bool(deal.asked)

    def is_secret(self, move: CheatMove) -> bool:
        return move.type != "claim"

    def mask(self, move: CheatMove) -> Shape | None:
        return CheatClaimed(rank=move.rank, count=len(move.cards)) if move.type == "claim" else super().mask(move)

    def announce(self, before: Deal, after: Deal) -> list[Announcement]:
        if after.asked:
            return []
        claim = before.claims[-1]
        challenge = [] if after.challenger is None else [Announcement("challenge", after.challenger, claim.cards)]
        if after.claims:
            return [*challenge, Announcement("claim_stood", claim.seat)]
        loser = next(seat for seat, hand in enumerate(after.hands) if hand != before.hands[seat])
        # In pack order, or the taker would learn who had played which card.
        return [*challenge, Announcement("pile_taken", loser, in_pack_order(before.pile), (loser,))]

    def on_timeout(self, sight: Sight[CheatView, CheatMove]) -> CheatMove:
        """Nobody is made to risk the pile on a call, but a last claim is free to call."""
        claim = sight.view.claim
        return PASS if claim and sight.view.hand_sizes[claim.seat] else super().on_timeout(sight)
