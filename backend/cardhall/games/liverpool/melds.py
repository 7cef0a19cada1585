"""Sets and runs: what makes one, and what it takes afterwards."""

from collections.abc import Iterable, Iterator

from cardhall.games.cards import JOKER, SUITS, Card, Cards
from cardhall.games.dealing import Seat
from cardhall.games.liverpool.contracts import Kind
from cardhall.games.liverpool.moves import ENDS, AddCard, End, NewMeld
from cardhall.games.protocol import IllegalMove
from cardhall.games.shapes import Shape

RUN_RANKS = "A23456789TJQK"
# Each suit as the longest possible run. A card's height is its place there.
LADDERS = {suit: tuple(rank + suit for rank in RUN_RANKS) for suit in SUITS}
HEIGHT = {card: height for ladder in LADDERS.values() for height, card in enumerate(ladder)}


class TableMeld(Shape):
    owner: Seat
    kind: Kind
    cards: Cards
    stands_for: tuple[str, ...]
    """For each of `cards`, jokers included: in a run the card at that place, and in a set the rank alone."""


def naturals(cards: Iterable[Card]) -> Cards:
    return tuple([card for card in cards if card != JOKER])


def tabled(meld: NewMeld, owner: Seat) -> TableMeld:
    if not naturals(meld.cards):
        raise IllegalMove("only_jokers", cards=list(meld.cards))
    stands_for = read_set(meld.cards) if meld.kind == "set" else read_run(meld.cards)
    return TableMeld(owner=owner, kind=meld.kind, cards=meld.cards, stands_for=stands_for)


def read_set(cards: Cards) -> tuple[str, ...]:
    rank, *other_ranks = {card[0] for card in naturals(cards)}
    if other_ranks:
        raise IllegalMove("not_a_set", cards=list(cards))
    if 2 * cards.count(JOKER) > len(cards):
        raise IllegalMove("too_many_jokers", cards=list(cards))
    return (rank,) * len(cards)


def read_run(cards: Cards) -> Cards:
    starts = {(card[1], HEIGHT[card] - place) for place, card in enumerate(cards) if card != JOKER}
    if len(starts) > 1:
        turns_the_corner = len({(suit, low % len(RUN_RANKS)) for suit, low in starts}) == 1
        raise IllegalMove("ace_is_low" if turns_the_corner else "not_a_run", cards=list(cards))
    suit, low = starts.pop()
    if low < 0 or low + len(cards) > len(RUN_RANKS):
        raise IllegalMove("ace_is_low", cards=list(cards))
    return LADDERS[suit][low : low + len(cards)]


def beyond(run: TableMeld, end: End) -> Cards:
    """The natural cards that could follow at this end, nearest first, as far as the ace or the king."""
    ladder = LADDERS[run.stands_for[0][1]]
    return ladder[: HEIGHT[run.stands_for[0]]][::-1] if end == "low" else ladder[HEIGHT[run.stands_for[-1]] + 1 :]


def openings(meld: TableMeld) -> Iterator[tuple[Card, End | None]]:
    """Each card that the meld takes now, and where."""
    if meld.kind == "set":
        yield from ((meld.stands_for[0] + suit, None) for suit in SUITS)
        if 2 * meld.cards.count(JOKER) < len(meld.cards):
            yield JOKER, None
        return
    for end in ENDS:
        if cards := beyond(meld, end):
            yield from ((cards[0], end), (JOKER, end))


def fitting(melds: Iterable[TableMeld]) -> frozenset[Card]:
    return frozenset(card for meld in melds for card, _ in openings(meld))


def additions(melds: Iterable[TableMeld], hand: Cards) -> list[AddCard]:
    return [
        AddCard(meld=place, card=card, end=end)
        for place, meld in enumerate(melds)
        for card, end in openings(meld)
        if card in hand
    ]


def extended(meld: TableMeld, card: Card, end: End | None) -> TableMeld:
    if (meld.kind == "run") != (end is not None):
        raise IllegalMove("set_has_no_end" if end else "run_needs_an_end")
    if (card, end) not in openings(meld):
        if meld.kind == "set" and card == JOKER:
            raise IllegalMove("too_many_jokers", cards=[*meld.cards, card])
        raise IllegalMove("card_does_not_fit", card=card)
    stands_for = beyond(meld, end)[0] if end else meld.stands_for[0]
    if end == "low":
        return meld.model_copy(update={"cards": (card, *meld.cards), "stands_for": (stands_for, *meld.stands_for)})
    return meld.model_copy(update={"cards": (*meld.cards, card), "stands_for": (*meld.stands_for, stands_for)})
