"""What a seat could do with a card, in its present role."""

from cardhall.games.cards import Card, Cards
from cardhall.games.dealing import Seat
from cardhall.games.durak import rules
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.moves import ATTACKS, TRANSFERS, DurakMove, defence
from cardhall.games.hands import no_preview, preview_of
from cardhall.games.protocol import Preview


def preview(deal: Deal, seat: Seat, cards: Cards) -> Preview[DurakMove]:
    if len(cards) != 1:
        return no_preview("one_card_at_a_time" if cards else "no_cards")
    if seat == deal.defender and (deal.taking or not deal.unbeaten):
        return no_preview("no_attack_to_answer")
    if seat != deal.defender and len(deal.attacks) == deal.limit:
        return no_preview("bout_is_full")

    def check(move: DurakMove) -> None:
        if move.type == "attack":
            rules.check_attack(deal, move.card)
        elif move.type == "defend":
            rules.check_defence(deal, move.card, move.against)
        elif move.type == "transfer":
            rules.check_transfer(deal, move.card)

    return preview_of(candidates(deal, seat, cards[0]), check)


def candidates(deal: Deal, seat: Seat, card: Card) -> list[DurakMove]:
    if seat != deal.defender:
        return [ATTACKS[card]]
    return [*(defence(card, attack) for attack in deal.unbeaten), TRANSFERS[card]]
