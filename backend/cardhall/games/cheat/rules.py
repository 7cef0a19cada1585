"""Cheat: a claim made face down, the secret answers to it, and the challenge."""

from itertools import combinations

from cardhall.games.cheat.deal import MOST_TURNS, Claim, Deal, start
from cardhall.games.cheat.moves import CALL, PASS, CheatClaim, CheatClaimed, CheatMove
from cardhall.games.cheat.view import CheatView, view_of
from cardhall.games.core.cards import Cards, in_pack_order
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.core.hands import HAND_REFUSALS, by_rank, clockwise, preview_of, remove_cards
from cardhall.games.core.log import ANSWERED, Answered
from cardhall.games.core.rules import Announcement, IllegalMove, Outcome, Preview, Rules
from cardhall.games.core.shapes import Shape

MOST_CARDS = 4

REFUSALS = {
    **HAND_REFUSALS,
    "too_many_cards": "A claim is of at most {most} cards.",
    "rank_not_allowed": "This claim must name one of {ranks}.",
    "must_claim": "It is your turn to make a claim.",
    "must_call_or_pass": "Answer Call or Pass first.",
}


def listed_moves(deal: Deal, seat: Seat) -> list[CheatMove]:
    """Lists every true claim, and one false one for each allowed rank that the seat lacks."""
    if deal.asked:
        return [CALL, PASS]
    hand, claims = deal.hands[seat], list[CheatMove]()
    groups = by_rank(hand)
    for rank in deal.ranks:
        held = groups.get(rank, ())
        true = [cards for count in range(len(held), 0, -1) for cards in combinations(held, count)]
        claims += [CheatClaim(rank=rank, cards=cards) for cards in true or [hand[:1]]]
    return claims


def apply(deal: Deal, seat: Seat, move: CheatMove) -> Deal:
    if (move.type == "claim") == bool(deal.asked):
        raise IllegalMove("must_call_or_pass" if deal.asked else "must_claim")
    if move.type == "claim":
        return claim(deal, seat, move.rank, move.cards)
    asked = tuple(other for other in deal.asked if other != seat)
    deal = deal._replace(asked=asked, callers=deal.callers | {seat} if move.type == "call" else deal.callers)
    return deal if asked else next_turn(settle(deal))


def check_claim(ranks: tuple[str, ...], rank: str, cards: Cards) -> None:
    if not cards:
        raise IllegalMove("no_cards")
    if len(cards) > MOST_CARDS:
        raise IllegalMove("too_many_cards", most=MOST_CARDS)
    if rank not in ranks:
        raise IllegalMove("rank_not_allowed", ranks=list(ranks))


def claim(deal: Deal, seat: Seat, rank: str, cards: Cards) -> Deal:
    check_claim(deal.ranks, rank, cards)
    return deal._replace(
        hands=with_seat(deal.hands, seat, remove_cards(deal.hands[seat], cards)),
        claims=(*deal.claims, Claim(seat, rank, in_pack_order(cards))),
        turns=deal.turns + 1,
        asked=tuple(other for other in range(len(deal.hands)) if other != seat),
    )


def settle(deal: Deal) -> Deal:
    """With no caller the claim stands. Otherwise the first caller clockwise challenges it.

    Whoever was wrong takes the pile, unless a true claim has emptied the hand.
    """
    last = deal.claims[-1]
    if not deal.callers:
        bluffs = with_seat(deal.bluffs, last.seat, deal.bluffs[last.seat] + (not last.is_true))
        return deal._replace(challenger=None, bluffs=bluffs)
    challenger = next(seat for seat in clockwise(last.seat, len(deal.hands)) if seat in deal.callers)
    deal = deal._replace(challenger=challenger, callers=frozenset())
    if last.is_true and not deal.hands[last.seat]:
        return deal
    loser = challenger if last.is_true else last.seat
    return deal._replace(hands=with_seat(deal.hands, loser, in_pack_order(deal.hands[loser] + deal.pile)), claims=())


def next_turn(deal: Deal) -> Deal:
    if not deal.hands[deal.turn]:
        return deal._replace(ending="went_out")
    if deal.turns == MOST_TURNS:
        return deal._replace(ending="turn_limit")
    return deal._replace(turn=(deal.turn + 1) % len(deal.hands))


class CheatRules(Rules[Deal, CheatMove, CheatView]):
    name = "cheat"
    seat_counts = (3, 4, 5, 6)
    highest_wins = False

    move_type = CheatMove
    mask_type = Answered | CheatClaimed
    view_type = CheatView
    announcements = ("challenge", "pile_taken", "claim_stood")
    refusals = REFUSALS

    legal_moves = staticmethod(listed_moves)
    apply = staticmethod(apply)
    view = staticmethod(view_of)

    def deal(self, dealing: Dealing) -> Deal:
        return start(dealing, ascending=self.options.ranks == "ascending")

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return () if deal.ending else deal.asked or (deal.turn,)

    def lists_every_move(self, deal: Deal, seat: Seat) -> bool:
        return bool(deal.asked) or len(deal.hands[seat]) == 1

    def outcome(self, deal: Deal) -> Outcome | None:
        return Outcome(tuple(map(len, deal.hands)), deal.ending) if deal.ending else None

    def preview(self, view: CheatView, seat: Seat, cards: Cards) -> Preview[CheatMove]:
        """Offers a claim for each allowed rank, those with the fewest false cards first."""
        cards = in_pack_order(cards)
        ranks = sorted(view.ranks, key=lambda rank: sum(card[0] != rank for card in cards))
        claims: list[CheatMove] = [CheatClaim(rank=rank, cards=cards) for rank in ranks]
        return preview_of(claims, lambda _: check_claim(view.ranks, ranks[0], cards))

    def in_window(self, deal: Deal) -> bool:
        return bool(deal.asked)

    def mask(self, move: CheatMove) -> Shape | None:
        return CheatClaimed(rank=move.rank, count=len(move.cards)) if move.type == "claim" else ANSWERED

    def announce(self, before: Deal, after: Deal) -> list[Announcement]:
        if after.asked:
            return []
        claim = before.claims[-1]
        challenge = [] if after.challenger is None else [Announcement("challenge", after.challenger, claim.cards)]
        if after.claims:
            return [*challenge, Announcement("claim_stood", claim.seat)]
        loser = next(seat for seat, hand in enumerate(after.hands) if hand != before.hands[seat])
        # The cards are sorted, or the taker would learn who had played which.
        return [*challenge, Announcement("pile_taken", loser, in_pack_order(before.pile), (loser,))]
