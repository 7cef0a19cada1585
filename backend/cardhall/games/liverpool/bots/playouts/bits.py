"""Hands as bitmasks, and Medium's plan computed on them, for the code that plays out thousands of rounds.

A hand has a bit for each copy of a card. The higher the bit, the sooner Medium would discard it.
"""

from collections.abc import Iterable
from functools import lru_cache

from cardhall.games.core.cards import JOKER, PACK, PACK_ORDER, RANKS, SUITS, Card, Cards, in_pack_order
from cardhall.games.liverpool.contracts import DECK, POINTS, Contract
from cardhall.games.liverpool.melds import HEIGHT, LADDERS
from cardhall.games.liverpool.solver.house_plans import fullest_runs

CARD_AT = sorted(DECK, key=lambda card: (POINTS[card], -PACK_ORDER[card]))
COPIES = {card: ((1 << DECK.count(card)) - 1) << CARD_AT.index(card) for card in PACK_ORDER}
JOKERS = COPIES[JOKER]
NATURALS = sum(COPIES[card] for card in PACK)
FIRST_COPIES = sum(1 << CARD_AT.index(card) for card in PACK)
OF_RANK = {rank: sum(COPIES[rank + suit] for suit in SUITS) for rank in RANKS}
OF_SUIT = {suit: sum(COPIES[rank + suit] for rank in RANKS) & FIRST_COPIES for suit in SUITS}
OF_WORTH = {worth: sum(COPIES[card] for card in COPIES if POINTS[card] == worth) for worth in POINTS.values()}
EACH_RANK, EACH_SUIT = tuple(OF_RANK.values()), tuple(OF_SUIT.values())
# Maps a group's `bit_length` to all the cards of its rank. An empty group maps to every natural card.
RANK_AT = [NATURALS, *(OF_RANK[card[0]] for card in CARD_AT if card != JOKER)]


def with_card(hand: int, card: Card) -> int:
    free = COPIES[card] & ~hand
    return hand | free & -free


def bits(cards: Iterable[Card]) -> int:
    hand = 0
    for card in cards:
        free = COPIES[card] & ~hand
        hand |= free & -free
    return hand


def cards_of(hand: int) -> Cards:
    cards = []
    while hand:
        place = hand.bit_length() - 1
        cards.append(CARD_AT[place])
        hand ^= 1 << place
    return in_pack_order(cards)


def both_copies(first_copies: int) -> int:
    return first_copies | first_copies << 1


def points_in(hand: int) -> int:
    return sum([worth * (hand & cards).bit_count() for worth, cards in OF_WORTH.items()])


def first(count: int, group: int) -> int:
    """Returns the first `count` cards, in pack order, of a group of one rank."""
    for _ in range(group.bit_count() - count):
        group &= group - 1
    return group


@lru_cache(maxsize=512)
def plan_of_sets(hand: int, contract: Contract) -> tuple[int, int]:
    """Returns the cards of `plans.plan`, and every card that may enlarge it."""
    size, sets = contract.set_size, contract.sets
    groups = sorted([hand & rank for rank in EACH_RANK], key=int.bit_count, reverse=True)
    if groups[0].bit_count() > size:
        pieces = []
        for group in groups:
            while group:
                pieces.append(first(size, group))
                group ^= pieces[-1]
        groups = sorted(pieces + [0] * sets, key=int.bit_count, reverse=True)
    weakest, wanted = groups[sets - 1].bit_count(), 0
    if not weakest:
        return sum(groups), NATURALS
    for group in groups:
        if (count := group.bit_count()) < weakest:
            break
        if count < size:
            wanted |= RANK_AT[group.bit_length()]
    return sum(groups[:sets]), wanted


@lru_cache(maxsize=512)
def plan_with_run(hand: int, contract: Contract) -> tuple[int, int]:
    """Does the same as `plan_of_sets`, for a contract of a set and a run."""
    groups = sorted([hand & rank for rank in EACH_RANK], key=int.bit_count, reverse=True)
    size, largest = contract.set_size, groups[0].bit_count()
    # Runs are looked up by the first copy of each card held, and then moved to the copy that the hand has.
    held, for_set = (hand | hand >> 1) & FIRST_COPIES, min(size, largest)
    suits = [runs_in(held & suit, contract.run_size) for suit in EACH_SUIT]
    best = most = longest = 0
    for length, runs, _ in suits:
        if length > longest:
            longest = length
        for run in runs if length + for_set > most else ():
            run = run & hand | (run & ~hand) << 1
            beside = groups[0] & ~run
            if beside.bit_count() < for_set:
                beside = next((group for group in groups if group.bit_count() == largest and not group & run), beside)
            if length + min(size, beside.bit_count()) > most:
                best = run | first(size, beside)
                most = best.bit_count()
            if most == length + for_set:
                break
    wanted = 0
    for (length, _, outs), suit in zip(suits, EACH_SUIT, strict=True):
        if length + for_set >= most:
            wanted |= outs if length + for_set == most and length else both_copies(suit)
    if most - longest < size:
        for group in groups:
            if group.bit_count() < most - longest:
                break
            wanted |= RANK_AT[group.bit_length()]
    return best, wanted


@lru_cache(maxsize=16384)
def runs_in(suited: int, size: int) -> tuple[int, tuple[int, ...], int]:
    """Returns how many of these cards one run can use, each such run, and the cards that would raise that number."""
    runs = fullest_runs(frozenset(cards_of(suited)), size)
    if not runs:
        return 0, (), 0
    ladder = LADDERS[runs[0][0][1]]
    outs = {card for run in runs for card in ladder[max(0, HEIGHT[run[-1]] - size + 1) : HEIGHT[run[0]] + size]}
    return len(runs[0]), tuple(map(bits, runs)), both_copies(bits(outs) & ~suited)
