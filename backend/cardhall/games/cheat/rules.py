"""Cheat: a claim made face down, the secret answers to it, and the challenge."""

from itertools import combinations
from typing import NamedTuple

from cardhall.games.cards import RANKS, Cards, in_pack_order
from cardhall.games.cheat.moves import CALL, PASS, CheatClaim, CheatMove
from cardhall.games.dealing import Dealing, Seat, with_seat
from cardhall.games.hands import HAND_REFUSALS, by_rank, clockwise, less
from cardhall.games.protocol import IllegalMove

MOST_CARDS = 4
MOST_TURNS = 150
NEIGHBOURS = {
    rank: tuple(other for other in RANKS if (RANKS.index(other) - place) % len(RANKS) in (0, 1, len(RANKS) - 1))
    for place, rank in enumerate(RANKS)
}

REFUSALS = {
    **HAND_REFUSALS,
    "too_many_cards": "A claim is of at most {most} cards.",
    "rank_not_allowed": "This claim must name one of {ranks}.",
    "must_claim": "It is your turn to make a claim.",
    "must_call_or_pass": "Answer Call or Pass first.",
}


class Claim(NamedTuple):
    seat: Seat
    rank: str
    cards: Cards

    @property
    def is_true(self) -> bool:
        return all(card[0] == self.rank for card in self.cards)


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    turn: Seat
    ascending: bool
    bluffs: tuple[int, ...]
    """How many false claims of each seat nobody called."""
    turns: int = 0
    """How many claims have been made."""
    claims: tuple[Claim, ...] = ()
    """Those that make up the pile."""
    asked: tuple[Seat, ...] = ()
    callers: frozenset[Seat] = frozenset()
    challenger: Seat | None = None
    """Who challenged the claim that was settled last."""
    ending: str | None = None

    @property
    def pile(self) -> Cards:
        return tuple(card for claim in self.claims for card in claim.cards)

    @property
    def ranks(self) -> tuple[str, ...]:
        """Those that the next claim may name, from the two up to the ace."""
        if self.ascending:
            return (RANKS[(RANKS.index("A") + self.turns) % len(RANKS)],)
        return NEIGHBOURS[self.claims[-1].rank] if self.claims else tuple(RANKS)


def start(dealing: Dealing, ascending: bool) -> Deal:
    return Deal(dealing.whole_deck(), dealing.first_seat, ascending, bluffs=(0,) * dealing.seats)


def listed_moves(deal: Deal, seat: Seat) -> list[CheatMove]:
    """Every true claim, and one false one for each allowed rank that the seat lacks."""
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
        hands=with_seat(deal.hands, seat, less(deal.hands[seat], cards)),
        claims=(*deal.claims, Claim(seat, rank, in_pack_order(cards))),
        turns=deal.turns + 1,
        asked=tuple(other for other in range(len(deal.hands)) if other != seat),
    )


def settle(deal: Deal) -> Deal:
    """The first caller clockwise challenges, and whoever was wrong takes the pile."""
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
