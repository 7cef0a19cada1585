"""President: the giving back of cards, and tricks in which each play must top the last."""

from itertools import combinations

from cardhall.games.core.cards import Cards, in_pack_order
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.core.hands import HAND_REFUSALS, by_rank, clockwise, preview_of, remove_cards
from cardhall.games.core.rules import Announcement, Disclosure, IllegalMove, Outcome, Preview, Rules
from cardhall.games.president.deal import HEIGHT, Deal, Handover, Play, handed_over, least_height, ranks_over, start
from cardhall.games.president.moves import (
    PASS,
    PresidentGave,
    PresidentGive,
    PresidentMove,
    PresidentPlay,
    giving,
    playing,
)
from cardhall.games.president.view import PresidentView, as_seen, view_of

REFUSALS = {
    **HAND_REFUSALS,
    "must_give": "Give back {count} card(s) first.",
    "nothing_to_give": "You owe nobody any cards.",
    "must_lead": "You lead this trick, so you may not pass.",
    "mixed_ranks": "Cards played together must be of one rank.",
    "wrong_count": "Play exactly {count} card(s).",
    "not_higher": "Play a rank higher than {rank}.",
    "too_low": "Play the rank {rank}, or a higher one.",
}


def legal_moves(deal: Deal, seat: Seat) -> list[PresidentMove]:
    hand, top = deal.hands[seat], deal.top
    if tribute := deal.unanswered:
        return [giving(cards) for cards in combinations(hand, len(tribute.cards))]
    groups = by_rank(hand)
    plays: list[PresidentMove] = [
        playing(cards)
        for rank in ranks_over(deal.options, top, hand)
        for count in ((len(top),) if top else (1, 2, 3, 4))
        for cards in combinations(groups[rank], count)
    ]
    return [*plays, PASS] if top else plays


def apply(deal: Deal, seat: Seat, move: PresidentMove) -> Deal:
    check(deal, move)
    if move.type == "give":
        return give(deal, move.cards)
    if move.type == "play":
        return play(deal, seat, move.cards)
    return ask_next(deal if seat in deal.passed else deal._replace(passed=(*deal.passed, seat)), seat)


def check(deal: Deal, move: PresidentMove) -> None:
    if tribute := deal.unanswered:
        if move.type != "give" or len(move.cards) != len(tribute.cards):
            raise IllegalMove("must_give", count=len(tribute.cards))
    elif move.type == "give":
        raise IllegalMove("nothing_to_give")
    elif move.type == "play":
        check_play(deal, move.cards)
    elif not deal.trick:
        raise IllegalMove("must_lead")


def check_play(deal: Deal, cards: Cards) -> None:
    top = deal.top
    if not cards:
        raise IllegalMove("no_cards")
    if len({card[0] for card in cards}) > 1:
        raise IllegalMove("mixed_ranks")
    if top and len(cards) != len(top):
        raise IllegalMove("wrong_count", count=len(top))
    if HEIGHT[cards[0][0]] < least_height(deal.options, top):
        raise IllegalMove("not_higher" if deal.options.equal == "no" else "too_low", rank=top[0][0])


def give(deal: Deal, cards: Cards) -> Deal:
    """The President gives back, then the Vice-President, and then the first trick is led."""
    payer, giver, _ = deal.tributes[len(deal.gifts)]
    gift = Handover(giver, payer, in_pack_order(cards))
    deal = deal._replace(hands=handed_over(deal.hands, gift), gifts=(*deal.gifts, gift))
    scum, president, _ = deal.tributes[0]
    leader = scum if deal.options.leader == "scum" else president
    return deal._replace(turn=deal.unanswered.receiver if deal.unanswered else leader)


def play(deal: Deal, seat: Seat, cards: Cards) -> Deal:
    hand, cards = remove_cards(deal.hands[seat], cards), in_pack_order(cards)
    deal = deal._replace(
        hands=with_seat(deal.hands, seat, hand),
        trick=(*deal.trick, Play(seat, cards)),
        passed=tuple(other for other in deal.passed if other != seat),
        played=deal.played + cards,
        out=deal.out if hand else (*deal.out, seat),
    )
    if deal.is_over:
        return deal
    return end_trick(deal) if cards[0][0] == "2" else ask_next(deal, seat)


def ask_next(deal: Deal, last_asked: Seat) -> Deal:
    """Passes the turn clockwise. The trick ends when it comes back to the seat whose cards are on top."""
    for seat in clockwise(last_asked + 1, len(deal.hands)):
        if seat == deal.trick[-1].seat:
            break
        if deal.is_in_trick(seat) and seat != deal.skipped:
            return deal._replace(turn=seat)
    return end_trick(deal)


def end_trick(deal: Deal) -> Deal:
    leader = next(seat for seat in clockwise(deal.trick[-1].seat, len(deal.hands)) if deal.hands[seat])
    return deal._replace(turn=leader, trick=(), passed=())


class PresidentRules(Rules[Deal, PresidentMove, PresidentView]):
    name = "president"
    seat_counts = (3, 4, 5, 6)
    highest_wins = True

    move_type = PresidentMove
    mask_type = PresidentGave
    view_type = PresidentView
    announcements = ("tribute", "trick_won", "skipped")
    refusals = REFUSALS

    legal_moves = staticmethod(legal_moves)
    apply = staticmethod(apply)
    view = staticmethod(view_of)

    def deal(self, dealing: Dealing) -> Deal:
        return start(dealing, self.options)

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return () if deal.is_over else (deal.turn,)

    def outcome(self, deal: Deal) -> Outcome | None:
        return Outcome(deal.scores, "one_left") if deal.is_over else None

    def preview(self, view: PresidentView, seat: Seat, cards: Cards) -> Preview[PresidentMove]:
        """Previews a `give` if the seat has cards to give back, and otherwise a `play`."""
        deal, cards = as_seen(view, seat, self.options), in_pack_order(cards)
        owed = [tribute for tribute in deal.tributes[len(deal.gifts) :] if tribute.receiver == seat]
        move: PresidentMove = PresidentGive(cards=cards) if owed else PresidentPlay(cards=cards)
        return preview_of([move], lambda move: check(deal._replace(tributes=tuple(owed), gifts=()), move))

    def mask(self, move: PresidentMove) -> PresidentGave | None:
        return PresidentGave(count=len(move.cards)) if move.type == "give" else None

    def disclose(self, deal: Deal, move: PresidentMove) -> Disclosure:
        return Disclosure(witnesses=(deal.unanswered.giver,) if deal.unanswered else ())

    def announce_deal(self, deal: Deal) -> list[Announcement]:
        return [Announcement("tribute", giver, cards, (giver, receiver)) for giver, receiver, cards in deal.tributes]

    def announce(self, before: Deal, after: Deal) -> list[Announcement]:
        if before.unanswered or after.is_over:
            return []
        just_played = after.played[len(before.played) :]
        skipped = before.skipped_by(before.turn, just_played) if just_played else None
        skips = [] if skipped is None else [Announcement("skipped", skipped)]
        if after.trick:
            return skips
        winner, cards = (before.turn, just_played) if just_played else before.trick[-1]
        return [*skips, Announcement("trick_won", winner, cards)]
