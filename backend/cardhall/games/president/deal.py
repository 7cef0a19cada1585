"""A deal of President at one moment, and how it starts."""

from typing import NamedTuple

from cardhall.games.core.cards import PACK_ORDER, Card, Cards, in_pack_order
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.core.hands import by_rank, clockwise, remove_cards
from cardhall.games.president.options import PresidentOptions

RANK_ORDER = "3456789TJQKA2"
HEIGHT = {rank: height for height, rank in enumerate(RANK_ORDER)}
FIRST_LEAD = "3C"


class Play(NamedTuple):
    seat: Seat
    cards: Cards


class Handover(NamedTuple):
    giver: Seat
    receiver: Seat
    cards: Cards


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    turn: Seat
    options: PresidentOptions
    tributes: tuple[Handover, ...] = ()
    gifts: tuple[Handover, ...] = ()
    trick: tuple[Play, ...] = ()
    passed: tuple[Seat, ...] = ()
    """The seats whose latest move in the trick was a pass."""
    played: Cards = ()
    out: tuple[Seat, ...] = ()

    @property
    def top(self) -> Cards:
        return self.trick[-1].cards if self.trick else ()

    @property
    def skipped(self) -> Seat | None:
        """The seat that is not asked about the top cards, because they equal the play before."""
        if self.options.equal != "skips" or len(self.trick) < 2 or self.is_over:
            return None
        before, last = self.trick[-2:]
        return next(iter(self.followers(last.seat)), None) if before.cards[0][0] == last.cards[0][0] else None

    def is_in_trick(self, seat: Seat) -> bool:
        return bool(self.hands[seat]) and not (self.options.pass_is_final and seat in self.passed)

    def followers(self, player: Seat) -> list[Seat]:
        """Returns the other seats that are still in the trick, clockwise from the player."""
        return list(filter(self.is_in_trick, clockwise(player, len(self.hands))[1:]))

    def skipped_by(self, player: Seat, cards: Cards) -> Seat | None:
        """Returns the seat that this play would skip."""
        return self._replace(trick=(*self.trick, Play(player, cards))).skipped

    @property
    def unanswered(self) -> Handover | None:
        """The tribute for which cards must be given back next."""
        return self.tributes[len(self.gifts)] if len(self.gifts) < len(self.tributes) else None

    @property
    def is_over(self) -> bool:
        return len(self.out) == len(self.hands) - 1

    @property
    def scores(self) -> tuple[int, ...]:
        seats = len(self.hands)
        return tuple(seats - 1 - self.out.index(seat) if seat in self.out else 0 for seat in range(seats))


def low_to_high(cards: Cards) -> list[Card]:
    return sorted(cards, key=lambda card: (HEIGHT[card[0]], PACK_ORDER[card]))


def least_height(options: PresidentOptions, top: Cards) -> int:
    """Returns the lowest height that may be played on `top`. Nothing follows twos, which win at once."""
    if not top:
        return 0
    rank = top[0][0]
    return HEIGHT[rank] + (options.equal == "no" or rank == "2")


def ranks_over(options: PresidentOptions, top: Cards, cards: Cards) -> list[str]:
    """Returns the ranks among the cards that could be played on `top`, from the lowest. On a lead, that is all."""
    groups = by_rank(cards)
    return [rank for rank in RANK_ORDER[least_height(options, top) :] if len(groups.get(rank, ())) >= (len(top) or 1)]


def start(dealing: Dealing, options: PresidentOptions) -> Deal:
    hands = dealing.whole_deck()
    if not dealing.results:
        return Deal(hands, next(seat for seat, hand in enumerate(hands) if FIRST_LEAD in hand), options)
    scores = dealing.results[-1].scores
    order = sorted(range(dealing.seats), key=lambda seat: -scores[seat])
    tributes = tuple(
        Handover(order[-1 - place], order[place], in_pack_order(low_to_high(hands[order[-1 - place]])[-count:]))
        for place, count in enumerate((1,) if dealing.seats == 3 else (2, 1))
    )
    for tribute in tributes:
        hands = handed_over(hands, tribute)
    return Deal(hands, order[0], options, tributes)


def handed_over(hands: tuple[Cards, ...], handover: Handover) -> tuple[Cards, ...]:
    giver, receiver, cards = handover
    hands = with_seat(hands, giver, remove_cards(hands[giver], cards))
    return with_seat(hands, receiver, in_pack_order(hands[receiver] + cards))
