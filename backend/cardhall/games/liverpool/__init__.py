"""Liverpool Rummy: seven rounds, each with its contract of sets and runs, and the lowest total wins."""

from collections.abc import Sequence

from cardhall.games.cards import Cards
from cardhall.games.coaching import DealReview, Hint, Note, Verdict
from cardhall.games.dealing import Dealing, Seat
from cardhall.games.liverpool import rules
from cardhall.games.liverpool.bots import LiverpoolSight, easy, first_medium, greedy, medium
from cardhall.games.liverpool.contracts import DECK, deck_for
from cardhall.games.liverpool.hard.player import hard as play_hard
from cardhall.games.liverpool.hints import hint
from cardhall.games.liverpool.melds import additions, swaps
from cardhall.games.liverpool.moves import BUY, DISCARDS, DRAW_DISCARD, DRAW_STOCK, PASS, LayDown, LiverpoolMove
from cardhall.games.liverpool.options import CLASSIC, HOUSE, LiverpoolOptions
from cardhall.games.liverpool.previews import preview
from cardhall.games.liverpool.refusals import REFUSALS
from cardhall.games.liverpool.reviews import rejudge, review
from cardhall.games.liverpool.rules import Round
from cardhall.games.liverpool.solver import best_lay_down
from cardhall.games.liverpool.suspects import LiverpoolChoice
from cardhall.games.liverpool.view import LiverpoolView, view_of
from cardhall.games.protocol import Announcement, Game, Outcome, Preview


class Liverpool(Game[Round, LiverpoolMove, LiverpoolView]):
    name = "liverpool"
    title = "Liverpool Rummy"
    seat_counts = (2, 3, 4, 5, 6)
    options = HOUSE
    presets = {"classic": CLASSIC}
    deals = options.deals
    deck = DECK
    highest_wins = False

    move_type = LiverpoolMove
    view_type = LiverpoolView
    announcements = ("buy_outcome", "reshuffle")
    refusals = REFUSALS
    bots = {"easy": easy, "medium": medium, "hard": play_hard, "greedy": greedy}
    mediums = {1: first_medium, 2: medium}

    def configure(self, options: LiverpoolOptions, seats: int) -> None:
        super().configure(options, seats)
        self.deck = deck_for(seats)

    def deal(self, dealing: Dealing) -> Round:
        return rules.start(dealing, self.options)

    def to_act(self, deal: Round) -> tuple[Seat, ...]:
        return () if deal.ending else deal.asked or (deal.turn,)

    def legal_moves(self, deal: Round, seat: Seat) -> list[LiverpoolMove]:
        if seat not in self.to_act(deal):
            return []
        if deal.phase == "buy":
            return [BUY, PASS]
        if deal.phase == "draw":
            return [DRAW_STOCK, DRAW_DISCARD] if deal.pile else [DRAW_STOCK]
        discards = [DISCARDS[card] for card in dict.fromkeys(deal.hand)]
        if deal.just_down:
            return [*discards]
        if deal.down[seat]:
            swapping = swaps(deal.melds, deal.hand) if deal.options.joker_swap else []
            return [*additions(deal.melds if len(deal.hand) > 1 else (), deal.hand), *swapping, *discards]
        lay_down = best_lay_down(deal.hand, deal.contract)
        return [lay_down, *discards] if lay_down else [*discards]

    def lists_every_move(self, deal: Round, seat: Seat) -> bool:
        return not any(isinstance(move, LayDown) for move in self.legal_moves(deal, seat))

    def apply(self, deal: Round, seat: Seat, move: LiverpoolMove) -> Round:
        return rules.moved(deal, seat, move)

    def outcome(self, deal: Round) -> Outcome | None:
        return Outcome(tuple(map(deal.contract.points, deal.hands)), deal.ending) if deal.ending else None

    def hands(self, deal: Round) -> tuple[Cards, ...]:
        return deal.hands

    def view(self, deal: Round, seat: Seat | None) -> LiverpoolView:
        return view_of(deal, seat)

    def preview(self, view: LiverpoolView, seat: Seat, cards: Cards) -> Preview[LiverpoolMove]:
        return preview(view, seat, cards)

    def shown(self, deal: Round, move: LiverpoolMove | None) -> Cards:
        return deal.pile[-1:] if move is None or (move.type == "draw" and move.pile == "discard") else ()

    def announce(self, before: Round, after: Round) -> list[Announcement]:
        if before.phase == "buy" and after.phase != "buy":
            buyer = next((seat for seat, hand in enumerate(after.hands) if hand != before.hands[seat]), None)
            return [Announcement("buy_outcome", buyer, () if buyer is None else before.pile[-1:])]
        return [Announcement("reshuffle")] if after.reshuffled != before.reshuffled and not after.ending else []

    def is_secret(self, move: LiverpoolMove) -> bool:
        return move.type in ("buy", "pass")

    def in_window(self, deal: Round) -> bool:
        return deal.phase == "buy"

    def on_timeout(self, sight: LiverpoolSight) -> LiverpoolMove:
        """Nobody is made to take two cards that they did not ask for."""
        return PASS if sight.view.phase == "buy" else medium(sight)

    def hint(self, sight: LiverpoolSight) -> Hint[LiverpoolMove]:
        return hint(sight)

    def review(self, choices: Sequence[LiverpoolChoice]) -> DealReview[LiverpoolMove]:
        return review(choices)

    def rejudge(self, choices: Sequence[LiverpoolChoice], note: Note[LiverpoolMove], move: LiverpoolMove) -> Verdict:
        return rejudge(choices, move)
