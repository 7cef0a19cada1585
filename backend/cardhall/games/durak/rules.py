"""A bout of throw-in Durak: the attack, the defence, the throwing in, and what follows."""

from cardhall.games.core.cards import Card, Cards, in_pack_order
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.core.hands import HAND_REFUSALS, clockwise, no_preview, preview_of, remove_cards
from cardhall.games.core.rules import Announcement, IllegalMove, Outcome, Preview, Rules
from cardhall.games.durak.cards import DECK, beats
from cardhall.games.durak.deal import HAND_SIZE, MOST_ATTACKS, MOST_BOUTS, Deal, start
from cardhall.games.durak.moves import ATTACKS, PASS, TAKE, TRANSFERS, DurakMove, defence
from cardhall.games.durak.view import DurakView, as_seen, view_of

REFUSALS = {
    "card_not_held": HAND_REFUSALS["card_not_held"],
    "must_attack": "Open the bout with a card.",
    "must_defend": "You are defending: beat a card, or take.",
    "not_defending": "Only the defender may do that.",
    "rank_not_on_table": "No card on the table has the rank of {card}.",
    "nothing_to_beat": "{card} is not an unbeaten attacking card.",
    "does_not_beat": "{card} does not beat {against}.",
    "no_transfers": "This match is played without transfers.",
    "too_late_to_transfer": "You have beaten a card, so you may not transfer.",
    "transfer_needs_rank": "{card} is not of the attack's rank.",
    "too_few_to_transfer": "The next seat holds fewer than the {count} cards that it would have to beat.",
}


def legal_moves(deal: Deal, seat: Seat) -> list[DurakMove]:
    hand = deal.hands[seat]
    if not deal.table:
        return [ATTACKS[card] for card in hand]
    if seat != deal.defender:
        return [*(ATTACKS[card] for card in throwable(deal, hand)), PASS]
    trumps = deal.trumps
    defences = [defence(card, attack) for card in hand for attack in deal.unbeaten if beats(card, attack, trumps)]
    return [*defences, *(TRANSFERS[card] for card in transferable(deal, hand)), TAKE]


def throwable(deal: Deal, hand: Cards) -> list[Card]:
    ranks = {card[0] for card in deal.table}
    return [card for card in hand if card[0] in ranks]


def transferable(deal: Deal, hand: Cards) -> list[Card]:
    return throwable(deal, hand) if deal.options.transfer and not deal.covers and next_seat_has_enough(deal) else []


def next_seat_has_enough(deal: Deal) -> bool:
    return len(deal.hands[deal.next_in(deal.defender)]) > len(deal.attacks)


def apply(deal: Deal, seat: Seat, move: DurakMove) -> Deal:
    check_role(deal, seat, move)
    if move.type == "pass":
        return ask_around(deal._replace(passed=(*deal.passed, seat)))
    if move.type == "take":
        return ask_around(deal._replace(taking=True))
    hands = with_seat(deal.hands, seat, remove_cards(deal.hands[seat], (move.card,)))
    if move.type == "attack":
        return attack(deal, hands, move.card)
    if move.type == "defend":
        return defend(deal, hands, move.card, move.against)
    return transfer(deal, hands, move.card)


def check_role(deal: Deal, seat: Seat, move: DurakMove) -> None:
    if not deal.table and move.type != "attack":
        raise IllegalMove("must_attack")
    if (seat == deal.defender) == (move.type in ("attack", "pass")):
        raise IllegalMove("must_defend" if seat == deal.defender else "not_defending")


def check_attack(deal: Deal, card: Card) -> None:
    if deal.table and not throwable(deal, (card,)):
        raise IllegalMove("rank_not_on_table", card=card)


def attack(deal: Deal, hands: tuple[Cards, ...], card: Card) -> Deal:
    check_attack(deal, card)
    table, attacks, unbeaten = (*deal.table, card), (*deal.attacks, card), (*deal.unbeaten, card)
    if deal.taking:
        return ask_around(deal._replace(hands=hands, table=table, attacks=attacks, unbeaten=unbeaten))
    return deal._replace(hands=hands, table=table, attacks=attacks, unbeaten=unbeaten, passed=(), turn=deal.defender)


def check_defence(deal: Deal, card: Card, against: Card) -> None:
    if against not in deal.unbeaten:
        raise IllegalMove("nothing_to_beat", card=against)
    if not beats(card, against, deal.trumps):
        raise IllegalMove("does_not_beat", card=card, against=against)


def defend(deal: Deal, hands: tuple[Cards, ...], card: Card, against: Card) -> Deal:
    check_defence(deal, card, against)
    unbeaten, covers = remove_cards(deal.unbeaten, (against,)), (*deal.covers, (against, card))
    deal = deal._replace(hands=hands, table=(*deal.table, card), unbeaten=unbeaten, covers=covers)
    return deal if unbeaten else ask_around(deal)


def check_transfer(deal: Deal, card: Card) -> None:
    if not deal.options.transfer:
        raise IllegalMove("no_transfers")
    if deal.covers:
        raise IllegalMove("too_late_to_transfer")
    if not throwable(deal, (card,)):
        raise IllegalMove("transfer_needs_rank", card=card)
    if not next_seat_has_enough(deal):
        raise IllegalMove("too_few_to_transfer", count=len(deal.attacks) + 1)


def transfer(deal: Deal, hands: tuple[Cards, ...], card: Card) -> Deal:
    check_transfer(deal, card)
    return attack(facing(deal, attacker=deal.defender), hands, card)


def facing(deal: Deal, attacker: Seat) -> Deal:
    """Makes the seat after the attacker the defender, whose hand size limits the attack."""
    defender = deal.next_in(attacker)
    limit = min(MOST_ATTACKS if deal.discarded else deal.options.first_bout, len(deal.hands[defender]))
    return deal._replace(attacker=attacker, defender=defender, limit=limit, turn=attacker)


def ask_around(deal: Deal) -> Deal:
    """Asks the next seat whether it will throw in, or ends the bout."""
    if len(deal.attacks) < deal.limit:
        for seat in deal.throwers:
            if deal.hands[seat] and seat not in deal.passed:
                return deal._replace(turn=seat)
    return next_bout(refill(clear_table(deal)), defender_took=deal.taking)


def clear_table(deal: Deal) -> Deal:
    hands, discarded = deal.hands, deal.discarded
    if deal.taking:
        hands = with_seat(hands, deal.defender, in_pack_order(hands[deal.defender] + deal.table))
    else:
        discarded += deal.table
    return deal._replace(
        hands=hands,
        discarded=discarded,
        bouts=deal.bouts + 1,
        table=(),
        attacks=(),
        unbeaten=(),
        covers=(),
        taking=False,
        passed=(),
    )


def refill(deal: Deal) -> Deal:
    """Hands are made up to six, the defender's last. A seat that is then empty leaves, and scores."""
    hands, stock = list(deal.hands), deal.stock
    if not stock and hands.count(()) == len(deal.out):
        return deal
    for seat in sorted(clockwise(deal.attacker, len(hands)), key=deal.defender.__eq__):
        if stock and (wanted := HAND_SIZE - len(hands[seat])) > 0:
            hands[seat], stock = in_pack_order(hands[seat] + stock[:wanted]), stock[wanted:]
    leaving = [seat for seat in deal.still_in if not hands[seat]]
    staying = len(hands) - hands.count(())
    scores = tuple(staying if seat in leaving else score for seat, score in enumerate(deal.scores))
    return deal._replace(hands=tuple(hands), stock=stock, out=(*deal.out, *leaving), scores=scores)


def next_bout(deal: Deal, defender_took: bool) -> Deal:
    staying = len(deal.hands) - len(deal.out)
    if staying <= 1:
        return deal._replace(ending="fool" if staying else "draw")
    if deal.bouts == MOST_BOUTS:
        return deal._replace(ending="bout_limit")
    loses_turn = defender_took or deal.defender in deal.out
    return facing(deal, attacker=deal.next_in(deal.defender) if loses_turn else deal.defender)


def preview(deal: Deal, seat: Seat, cards: Cards) -> Preview[DurakMove]:
    if len(cards) != 1:
        return no_preview("one_card_at_a_time" if cards else "no_cards")
    if seat == deal.defender and (deal.taking or not deal.unbeaten):
        return no_preview("no_attack_to_answer")
    if seat != deal.defender and len(deal.attacks) == deal.limit:
        return no_preview("bout_is_full")
    if deal.options.throwers == "neighbours" and seat not in (deal.defender, *deal.throwers):
        return no_preview("not_a_neighbour")

    def check(move: DurakMove) -> None:
        if move.type == "attack":
            check_attack(deal, move.card)
        elif move.type == "defend":
            check_defence(deal, move.card, move.against)
        elif move.type == "transfer":
            check_transfer(deal, move.card)

    return preview_of(moves_with(deal, seat, cards[0]), check)


def moves_with(deal: Deal, seat: Seat, card: Card) -> list[DurakMove]:
    if seat != deal.defender:
        return [ATTACKS[card]]
    return [*(defence(card, attack) for attack in deal.unbeaten), TRANSFERS[card]]


class DurakRules(Rules[Deal, DurakMove, DurakView]):
    name = "durak"
    seat_counts = (2, 3, 4, 5, 6)
    deck = DECK
    highest_wins = True

    move_type = DurakMove
    view_type = DurakView
    announcements = ("bout_beaten", "bout_taken", "trump_drawn")
    refusals = REFUSALS

    legal_moves = staticmethod(legal_moves)
    apply = staticmethod(apply)
    view = staticmethod(view_of)

    def deal(self, dealing: Dealing) -> Deal:
        return start(dealing, self.options)

    def to_act(self, deal: Deal) -> tuple[Seat, ...]:
        return () if deal.ending else (deal.turn,)

    def outcome(self, deal: Deal) -> Outcome | None:
        return Outcome(deal.scores, deal.ending) if deal.ending else None

    def preview(self, view: DurakView, seat: Seat, cards: Cards) -> Preview[DurakMove]:
        return preview(as_seen(view, seat, self.options), seat, cards)

    def face_up(self, deal: Deal) -> Cards:
        return (deal.trump,)

    def announce_deal(self, deal: Deal) -> list[Announcement]:
        return [] if deal.stock else [trump_drawn(deal)]

    def announce(self, before: Deal, after: Deal) -> list[Announcement]:
        if after.bouts == before.bouts:
            return []
        if beaten := after.discarded[len(before.discarded) :]:
            ended = Announcement("bout_beaten", before.defender, beaten)
        else:
            thrown_last = [card for card in before.hands[before.turn] if card not in after.hands[before.turn]]
            ended = Announcement("bout_taken", before.defender, (*before.table, *thrown_last))
        return [ended, trump_drawn(after)] if before.stock and not after.stock else [ended]


def trump_drawn(deal: Deal) -> Announcement:
    holder = next(seat for seat, hand in enumerate(deal.hands) if deal.trump in hand)
    return Announcement("trump_drawn", holder, (deal.trump,))
