"""President: climb to get rid of your cards, and take tribute from whoever came last."""

from cardhall.games.cards import PACK, Cards, in_pack_order
from cardhall.games.dealing import Dealing, Seat
from cardhall.games.hands import preview_of
from cardhall.games.president import rules
from cardhall.games.president.deal import Deal, start
from cardhall.games.president.moves import PresidentGave, PresidentGive, PresidentMove, PresidentPlay
from cardhall.games.president.options import PresidentOptions
from cardhall.games.president.strategy import PresidentStrategy
from cardhall.games.president.view import PresidentView, as_seen, view_of
from cardhall.games.protocol import Announcement, Outcome, Preview
from cardhall.games.shedding import SheddingGame


class President(SheddingGame[Deal, PresidentMove, PresidentView]):
    name = "president"
    seat_counts = (3, 4, 5, 6)
    options = PresidentOptions()
    deals = options.deals
    deck = PACK
    highest_wins = True

    move_type = PresidentMove
    mask_type = PresidentGave
    view_type = PresidentView
    announcements = ("tribute", "trick_won")
    refusals = rules.REFUSALS
    strategy = PresidentStrategy()
    bots = strategy.bots()
    mediums = {1: bots["medium"]}

    def deal(self, dealing: Dealing) -> Deal:
        return start(dealing, self.options.pass_is_final)

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return () if deal.is_over else (deal.turn,)

    def legal_moves(self, deal: Deal, seat: Seat) -> list[PresidentMove]:
        return rules.legal_moves(deal, seat) if seat in self.to_act(deal) else []

    def apply(self, deal: Deal, seat: Seat, move: PresidentMove) -> Deal:
        return rules.apply(deal, seat, move)

    def outcome(self, deal: Deal) -> Outcome | None:
        return Outcome(deal.scores, "one_left") if deal.is_over else None

    def hands(self, deal: Deal) -> tuple[Cards, ...]:
        return deal.hands

    def view(self, deal: Deal, seat: Seat | None) -> PresidentView:
        return view_of(deal, seat)

    def preview(self, view: PresidentView, seat: Seat, cards: Cards) -> Preview[PresidentMove]:
        """A seat that has cards to give back is shown that. Any other is shown a play."""
        deal, cards = as_seen(view, seat, self.options.pass_is_final), in_pack_order(cards)
        owed = [tribute for tribute in deal.tributes[len(deal.gifts) :] if tribute.receiver == seat]
        move: PresidentMove = PresidentGive(cards=cards) if owed else PresidentPlay(cards=cards)
        return preview_of([move], lambda move: rules.check(deal._replace(tributes=tuple(owed), gifts=()), move))

    def mask(self, move: PresidentMove) -> PresidentGave | None:
        return PresidentGave(count=len(move.cards)) if move.type == "give" else None

    def witnesses(self, deal: Deal, move: PresidentMove) -> tuple[Seat, ...]:
        return (deal.unanswered.giver,) if deal.unanswered else ()

    def announce_deal(self, deal: Deal) -> list[Announcement]:
        return [Announcement("tribute", giver, cards, (giver, receiver)) for giver, receiver, cards in deal.tributes]

    def announce(self, before: Deal, after: Deal) -> list[Announcement]:
        if before.unanswered or after.trick:
            return []
        just_played = after.played[len(before.played) :]
        winner, cards = (before.turn, just_played) if just_played else before.trick[-1]
        return [Announcement("trick_won", winner, cards)]
