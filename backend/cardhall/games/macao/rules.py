"""A turn of Macao: what fits, what the cards do, and the call."""

from itertools import permutations

from cardhall.games.core.cards import JOKER, Card, Cards, in_pack_order
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.core.hands import HAND_REFUSALS, preview_of, remove_cards
from cardhall.games.core.rules import Announcement, IllegalMove, Outcome, Preview, Rules
from cardhall.games.macao.deal import DECK, MOST_TURNS, PENALTIES, RANK, SUIT, Deal, drawing, start
from cardhall.games.macao.moves import CALL, DRAW, KEEP, SUITS, WAIT, MacaoMove, MacaoPlay, Suit, playing
from cardhall.games.macao.view import MacaoView, as_seen, view_of

MISSED_CALL_PENALTY = 5

REFUSALS = {
    **HAND_REFUSALS,
    "mixed_ranks": "Cards played together must be of one rank.",
    "one_card_a_turn": "This match allows only one card a turn.",
    "seven_goes_alone": "A seven is played by itself.",
    "seven_needs_a_suit": "Name the suit that must follow your seven.",
    "only_sevens_name_a_suit": "Only a seven names a suit.",
    "must_wait": "You have {count} turn(s) to miss, so you must wait.",
    "must_answer_penalty": "Play a two, a three, a four or a joker, or draw {count} cards.",
    "must_cancel_penalty": "Play a four, or draw {count} cards.",
    "must_answer_ace": "Play an ace, or wait.",
    "must_match": "{card} is not a seven or a joker, and has neither the rank {rank} nor the suit {suit}.",
    "nothing_to_wait_for": "You have no turn to miss. Play or draw.",
    "already_drawn": "You have drawn in this turn. Play that card, or keep it.",
    "only_drawn_card": "After drawing, you may play only {card}, and by itself.",
    "nothing_to_keep": "You have no drawn card to play or keep.",
    "already_called": "You have called Macao in this turn.",
    "too_soon_to_call": "You have no play that would leave you one card.",
}


def fitting(deal: Deal, seat: Seat, cards: Cards) -> list[Card]:
    """Returns those of the cards that the seat may play first."""
    if deal.waits[seat]:
        return []
    if deal.penalty:
        return [card for card in cards if RANK[card] == "4" or (deal.options.stacking and RANK[card] in PENALTIES)]
    if deal.skips:
        return [card for card in cards if deal.options.stacking and RANK[card] == "A"]
    if deal.suit is None:
        return list(cards)
    ranks = ("7", JOKER, RANK[deal.pile[-1]])
    return [card for card in cards if RANK[card] in ranks or SUIT[card] == deal.suit]


def misfit(deal: Deal, seat: Seat, card: Card) -> IllegalMove:
    if deal.waits[seat] or deal.skips:
        return failure_to_wait(deal, seat)
    if deal.penalty:
        code = "must_answer_penalty" if deal.options.stacking else "must_cancel_penalty"
        return IllegalMove(code, count=deal.penalty)
    return IllegalMove("must_match", card=card, rank=RANK[deal.pile[-1]], suit=str(deal.suit))


def must_wait(deal: Deal, seat: Seat) -> int:
    """Counts the turns that the seat has to miss whatever it holds."""
    return deal.waits[seat] or (0 if deal.options.stacking else deal.skips)


def failure_to_wait(deal: Deal, seat: Seat) -> IllegalMove:
    count = must_wait(deal, seat)
    return IllegalMove("must_wait", count=count) if count else IllegalMove("must_answer_ace")


def plays(deal: Deal, seat: Seat) -> list[MacaoPlay]:
    """Returns every play whose middle cards are in pack order."""
    hand, found = (deal.drawn,) if deal.drawn else deal.hands[seat], list[MacaoPlay]()
    for first in dict.fromkeys(fitting(deal, seat, hand)):
        rank = RANK[first]
        if rank == "7":
            found += [playing((first,), suit) for suit in SUITS]
            continue
        found.append(playing((first,)))
        others = [card for card in hand if RANK[card] == rank]
        others.remove(first)
        for count in range(1, len(others) + 1 if deal.options.several else 0):
            rests = permutations(others, count)
            found += [playing((first, *rest)) for rest in rests if rest[:-1] == in_pack_order(rest[:-1])]
    return found


def idle_move(deal: Deal, seat: Seat) -> MacaoMove:
    """Returns the seat's move if it plays no card."""
    if deal.drawn:
        return KEEP
    return WAIT if deal.waits[seat] or deal.skips else DRAW


def can_leave_one(hand: Cards, open_plays: list[MacaoPlay]) -> bool:
    return any(len(play.cards) == len(hand) - 1 for play in open_plays)


def legal_moves(deal: Deal, seat: Seat) -> list[MacaoMove]:
    return with_other_moves(deal, seat, plays(deal, seat))


def with_other_moves(deal: Deal, seat: Seat, open_plays: list[MacaoPlay]) -> list[MacaoMove]:
    """Returns the plays, with the call if one of them needs it, and the move that plays no card."""
    call = [CALL] if not deal.called and can_leave_one(deal.hands[seat], open_plays) else []
    return [*call, *open_plays, idle_move(deal, seat)]


def apply(deal: Deal, seat: Seat, move: MacaoMove) -> Deal:
    if move.type == "call":
        return call(deal, seat)
    if move.type == "play":
        return play(deal, seat, move.cards, move.suit)
    check_idle_move(deal, seat, move)
    if move.type == "keep":
        return next_turn(deal)
    if move.type == "draw":
        return draw(deal, seat)
    waits = with_seat(deal.waits, seat, deal.waits[seat] + deal.skips - 1)
    return next_turn(drawing(deal, deal.penalty)._replace(waits=waits))


def check_idle_move(deal: Deal, seat: Seat, move: MacaoMove) -> None:
    if move.type == idle_move(deal, seat).type:
        return
    if deal.drawn:
        raise IllegalMove("already_drawn")
    if move.type == "draw":
        raise failure_to_wait(deal, seat)
    raise IllegalMove("nothing_to_keep" if move.type == "keep" else "nothing_to_wait_for")


def draw(deal: Deal, seat: Seat) -> Deal:
    """With `play_drawn` the turn goes on whether or not the card fits, so that nobody learns which."""
    after = drawing(deal, deal.penalty or 1)
    if deal.options.play_drawn and not deal.penalty and (new := remove_cards(after.hands[seat], deal.hands[seat])):
        return after._replace(drawn=new[0], forgot=False)
    return next_turn(after)


def call(deal: Deal, seat: Seat) -> Deal:
    if deal.called:
        raise IllegalMove("already_called")
    if not can_leave_one(deal.hands[seat], plays(deal, seat)):
        raise IllegalMove("too_soon_to_call")
    return deal._replace(called=True, forgot=False)


def check_play(deal: Deal, seat: Seat, cards: Cards, suit: Suit | None) -> None:
    if not cards:
        raise IllegalMove("no_cards")
    if deal.drawn and cards != (deal.drawn,):
        raise IllegalMove("only_drawn_card", card=deal.drawn)
    rank = RANK[cards[0]]
    if len(cards) > 1:
        if any(RANK[card] != rank for card in cards):
            raise IllegalMove("mixed_ranks")
        if not deal.options.several or rank == "7":
            raise IllegalMove("seven_goes_alone" if deal.options.several else "one_card_a_turn")
    if not fitting(deal, seat, cards[:1]):
        raise misfit(deal, seat, cards[0])
    if (rank == "7") != (suit is not None):
        raise IllegalMove("only_sevens_name_a_suit" if suit else "seven_needs_a_suit")


def play(deal: Deal, seat: Seat, cards: Cards, suit: Suit | None) -> Deal:
    hand, rank = remove_cards(deal.hands[seat], cards), RANK[cards[0]] if cards else ""
    check_play(deal, seat, cards, suit)
    penalty = deal.penalty + PENALTIES[rank] * len(cards) if rank in PENALTIES else 0
    skips = deal.skips + len(cards) if rank == "A" else 0
    deal = deal._replace(hands=with_seat(deal.hands, seat, hand), pile=deal.pile + cards, suit=suit or SUIT[cards[-1]])
    if not hand:
        return next_turn(deal)._replace(ending="went_out")
    forgot = len(hand) == 1 and not deal.called
    return next_turn(drawing(deal, MISSED_CALL_PENALTY) if forgot else deal, penalty, skips, forgot)


def next_turn(deal: Deal, penalty: int = 0, skips: int = 0, forgot: bool = False) -> Deal:
    return deal._replace(
        turn=(deal.turn + 1) % len(deal.hands),
        penalty=penalty,
        skips=skips,
        called=False,
        drawn=None,
        forgot=forgot,
        turns=deal.turns + 1,
        ending="turn_limit" if deal.turns + 1 == MOST_TURNS else None,
    )


class MacaoRules(Rules[Deal, MacaoMove, MacaoView]):
    name = "macao"
    seat_counts = (2, 3, 4, 5, 6)
    deck = DECK
    highest_wins = False

    move_type = MacaoMove
    view_type = MacaoView
    announcements = ("call_forgotten", "reshuffle")
    refusals = REFUSALS

    legal_moves = staticmethod(legal_moves)
    apply = staticmethod(apply)
    view = staticmethod(view_of)

    def deal(self, dealing: Dealing) -> Deal:
        return start(dealing, self.options)

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return () if deal.ending else (deal.turn,)

    def lists_every_move(self, deal: Deal, seat: Seat) -> bool:
        """Only a play of four cards has middle cards that could go in another order."""
        return all(len(play.cards) < 4 for play in plays(deal, seat))

    def outcome(self, deal: Deal) -> Outcome | None:
        return Outcome(tuple(map(len, deal.hands)), deal.ending) if deal.ending else None

    def preview(self, view: MacaoView, seat: Seat, cards: Cards) -> Preview[MacaoMove]:
        """Offers the cards in the order given, or a seven with each suit."""
        deal = as_seen(view, seat, self.options)
        suits = SUITS if cards and RANK[cards[0]] == "7" else (None,)
        candidates: list[MacaoMove] = [MacaoPlay(cards=cards, suit=suit) for suit in suits]
        return preview_of(candidates, lambda _: check_play(deal, seat, cards, suits[0]))

    def face_up(self, deal: Deal) -> Cards:
        return deal.pile

    def announce(self, before: Deal, after: Deal) -> list[Announcement]:
        forgotten = [Announcement("call_forgotten", before.turn)] if after.forgot else []
        return [*forgotten, Announcement("reshuffle")] if after.reshuffles > before.reshuffles else forgotten
