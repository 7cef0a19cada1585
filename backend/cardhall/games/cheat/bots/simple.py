"""The players that follow a rule of thumb, and the baselines that have one trick each."""

from random import Random

from cardhall.games.cheat.deal import NEIGHBOURS, Deal
from cardhall.games.cheat.moves import CALL, PASS, CheatClaim, CheatMove
from cardhall.games.cheat.rules import MOST_CARDS
from cardhall.games.core.cards import RANKS, Cards, in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank

COPIES = 4
# These are Easy's chances of calling at random, and of lying when it need not.
RANDOM_CALL_CHANCE, NEEDLESS_LIE_CHANCE = 0.06, 0.15
# These are Medium's chances of adding a false card on a small pile, and of bluffing with three or four of a kind.
PADDING, BLUFFING = 0.4, 0.5
SMALL_PILE = 2
# From the first of these turns to the second, Easy and Medium grow ever less likely to call a lie.
LENIENT_TURNS = 30, 70


def claiming(rank: str, cards: Cards) -> CheatClaim:
    return CheatClaim(rank=rank, cards=in_pack_order(cards))


def plain(deal: Deal, seat: Seat) -> CheatMove:
    """Plays the baseline, which lies only when it must, and calls only a last claim or an impossible one."""
    if not deal.asked:
        return plain_claim(deal, seat)
    claimer, rank, cards = deal.claims[-1]
    held = sum(card[0] == rank for card in deal.hands[seat])
    return CALL if held + len(cards) > COPIES or not deal.hands[claimer] else PASS


def plain_claim(deal: Deal, seat: Seat) -> CheatClaim:
    groups = by_rank(deal.hands[seat])
    rank = max(deal.ranks, key=lambda rank: len(groups.get(rank, ())))
    return claiming(rank, groups.get(rank, deal.hands[seat][:1]))


def padded(claim: CheatClaim, hand: Cards, count: int) -> CheatClaim:
    """Returns the claim with other cards from the hand added, until it has `count` cards."""
    others = tuple(card for card in hand if card not in claim.cards)
    return claiming(claim.rank, (claim.cards + others)[: min(count, MOST_CARDS)])


def caller(deal: Deal, seat: Seat) -> CheatMove:
    return CALL if deal.asked else plain(deal, seat)


def believer(deal: Deal, seat: Seat) -> CheatMove:
    return PASS if deal.asked else plain(deal, seat)


def dumper(deal: Deal, seat: Seat) -> CheatMove:
    return plain(deal, seat) if deal.asked else padded(plain_claim(deal, seat), deal.hands[seat], MOST_CARDS)


def padder(deal: Deal, seat: Seat) -> CheatMove:
    if deal.asked:
        return plain(deal, seat)
    claim = plain_claim(deal, seat)
    return padded(claim, deal.hands[seat], len(claim.cards) + (claim.cards[0][0] == claim.rank))


def easy(deal: Deal, seat: Seat, random: Random) -> CheatMove:
    """Calls at random, claims any rank that it holds, and sometimes adds a false card regardless of the risk."""
    hand = deal.hands[seat]
    if deal.asked:
        return relenting(deal, CALL if random.random() < RANDOM_CALL_CHANCE else plain(deal, seat), random)
    groups = by_rank(hand)
    rank = random.choice([rank for rank in deal.ranks if rank in groups] or deal.ranks)
    claim = claiming(rank, groups.get(rank) or (random.choice(hand),))
    return padded(claim, hand, len(claim.cards) + (random.random() < NEEDLESS_LIE_CHANCE))


def relenting(deal: Deal, move: CheatMove, random: Random) -> CheatMove:
    """Lets lies go in a long deal. Once each rank is all in one hand, calling every lie would keep it from ending."""
    relents = move == CALL and deal.hands[deal.turn] and deal.turns > random.uniform(*LENIENT_TURNS)
    return PASS if relents else move


def medium(deal: Deal, seat: Seat, random: Random) -> CheatMove:
    """Plays as version 1, but lets a long deal end. It must never change, or Daily scores would not be comparable."""
    return relenting(deal, first_medium(deal, seat, random), random)


def first_medium(deal: Deal, seat: Seat, random: Random) -> CheatMove:
    """Lies where that is safe or cheap. It must never change, since older matches use it."""
    if deal.asked:
        claimer, rank, cards = deal.claims[-1]
        return CALL if accounted_for(deal, seat, rank) + len(cards) > COPIES or not deal.hands[claimer] else PASS
    groups = by_rank(deal.hands[seat])
    rank = max(deal.ranks, key=lambda rank: (len(groups.get(rank, ())), len(groups.keys() & NEIGHBOURS[rank])))
    true, spare = groups.get(rank, ()), spare_cards(deal, seat, rank)
    if len(true) >= 3:
        return claiming(rank, spare[: len(true)] if len(spare) >= len(true) and random.random() < BLUFFING else true)
    pads = len(spare) > 1 and len(deal.pile) <= SMALL_PILE and random.random() < PADDING
    return claiming(rank, true + spare[:1] if pads or not true else true)


def accounted_for(deal: Deal, seat: Seat, rank: str) -> int:
    """Counts the cards of the rank that the seat holds, or put on the pile itself."""
    put_down = [card for claim in deal.claims if claim.seat == seat for card in claim.cards]
    return sum(card[0] == rank for card in (*deal.hands[seat], *put_down))


def spare_cards(deal: Deal, seat: Seat, rank: str) -> Cards:
    """Returns the hand's cards of other ranks, starting with those least likely to make a true claim soon."""
    groups, seats = by_rank(deal.hands[seat]), len(deal.hands)

    def usefulness(other: str) -> tuple[int, int]:
        steps = (RANKS.index(other) - RANKS.index(rank)) % len(RANKS)
        if deal.ascending:
            return -(steps * pow(seats, -1, len(RANKS)) % len(RANKS)), 0  # Counts the turns until that rank is due.
        return len(groups[other]), -min(steps, len(RANKS) - steps)

    return tuple(card for other in sorted(groups, key=usefulness) if other != rank for card in groups[other])
