"""Sets and runs: what makes one valid, and what can be added to it."""

from collections.abc import Iterable, Iterator, Sequence

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from cardhall.games.core import hands
from cardhall.games.core.cards import JOKER, SUITS, Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.rules import IllegalMove
from cardhall.games.core.shapes import Shape
from cardhall.games.liverpool.contracts import Kind
from cardhall.games.liverpool.moves import ENDS, AddCard, End, NewMeld, SwapJoker

RUN_RANKS = "A23456789TJQK"
# A ladder is a suit as the longest possible run. A card's height is its index there.
LADDERS = {suit: tuple(rank + suit for rank in RUN_RANKS) for suit in SUITS}
HEIGHT = {card: height for ladder in LADDERS.values() for height, card in enumerate(ladder)}
HIGH_LADDERS = {suit: (*ladder, ladder[0]) for suit, ladder in LADDERS.items()}


class TableMeld(Shape):
    owner: Seat
    kind: Kind
    cards: Cards
    stands_for: tuple[str, ...]
    """For each of `cards`, jokers included: in a run the card at that place, and in a set the rank alone."""
    high_aces: SkipJsonSchema[bool] = Field(default=False, exclude=True)


def ladders(high_aces: bool) -> dict[str, Cards]:
    return HIGH_LADDERS if high_aces else LADDERS


def naturals(cards: Iterable[Card]) -> Cards:
    return tuple([card for card in cards if card != JOKER])


def by_rank(cards: Cards) -> dict[str, Cards]:
    return hands.by_rank(naturals(cards))


def tabled(meld: NewMeld, owner: Seat, high_aces: bool = False) -> TableMeld:
    if not naturals(meld.cards):
        raise IllegalMove("only_jokers", cards=list(meld.cards))
    stands_for = read_set(meld.cards) if meld.kind == "set" else read_run(meld.cards, high_aces)
    return TableMeld(owner=owner, kind=meld.kind, cards=meld.cards, stands_for=stands_for, high_aces=high_aces)


def read_set(cards: Cards) -> tuple[str, ...]:
    rank, *other_ranks = {card[0] for card in naturals(cards)}
    if other_ranks:
        raise IllegalMove("not_a_set", cards=list(cards))
    if 2 * cards.count(JOKER) > len(cards):
        raise IllegalMove("too_many_jokers", cards=list(cards))
    return (rank,) * len(cards)


def read_run(cards: Cards, high_aces: bool) -> Cards:
    """Returns the card that each place of a run stands for. An ace that is not the first card is high."""
    top = len(RUN_RANKS) * high_aces
    starts = {
        (card[1], (HEIGHT[card] or top * (place > 0)) - place) for place, card in enumerate(cards) if card != JOKER
    }
    past_the_end = IllegalMove("run_past_ace" if high_aces else "ace_is_low", cards=list(cards))
    if len(starts) > 1:
        turns_the_corner = len({(suit, low % len(RUN_RANKS)) for suit, low in starts}) == 1
        raise past_the_end if turns_the_corner else IllegalMove("not_a_run", cards=list(cards))
    suit, low = starts.pop()
    ladder = ladders(high_aces)[suit]
    if low < 0 or low + len(cards) > len(ladder):
        raise past_the_end
    return ladder[low : low + len(cards)]


def beyond(run: TableMeld, end: End) -> Cards:
    """Returns the natural cards that could follow at this end, nearest first, as far as a run can go."""
    ladder, low = ladders(run.high_aces)[run.stands_for[0][1]], HEIGHT[run.stands_for[0]]
    return ladder[:low][::-1] if end == "low" else ladder[low + len(run.cards) :]


def openings(meld: TableMeld) -> Iterator[tuple[Card, End | None]]:
    """Yields each card that can be added to the meld now, and at which end."""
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


def replaced(meld: TableMeld) -> Cards:
    """Returns the cards that a run's jokers stand for."""
    if meld.kind == "set" or JOKER not in meld.cards:
        return ()
    return tuple(dict.fromkeys(name for card, name in zip(meld.cards, meld.stands_for, strict=True) if card == JOKER))


def playable(melds: Sequence[TableMeld], joker_swap: bool) -> frozenset[Card]:
    """Returns the cards that could be added, or swapped for a joker."""
    return fitting(melds).union(*map(replaced, melds if joker_swap else ()))


def swaps(melds: Iterable[TableMeld], hand: Cards) -> list[SwapJoker]:
    return [SwapJoker(meld=at, card=card) for at, meld in enumerate(melds) for card in replaced(meld) if card in hand]


def swapped(meld: TableMeld, card: Card) -> TableMeld:
    """Puts the card in place of its joker. If two jokers stand for aces, the low one is replaced."""
    if meld.kind == "set":
        raise IllegalMove("joker_stays_in_set")
    if card not in replaced(meld):
        raise IllegalMove("no_joker_for_card", card=card)
    place = list(zip(meld.cards, meld.stands_for, strict=True)).index((JOKER, card))
    return meld.model_copy(update={"cards": (*meld.cards[:place], card, *meld.cards[place + 1 :])})
