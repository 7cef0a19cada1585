"""The players that follow a rule of thumb."""

from random import Random

from cardhall.games.core.cards import Card
from cardhall.games.core.dealing import Seat
from cardhall.games.durak.cards import HEIGHT, PRICES, beats
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.moves import ATTACKS, PASS, TAKE, TRANSFERS, DurakMove, defence
from cardhall.games.durak.rules import legal_moves, throwable, transferable

CARELESSNESS = 0.5
LOW_STOCK = 4


def plain(deal: Deal, seat: Seat) -> DurakMove:
    """The baseline plays its cheapest card, never transfers, and throws in no trump while there is a stock."""
    hand, trumps = deal.hands[seat], deal.trumps
    price = PRICES[trumps].__getitem__
    if not deal.table:
        return ATTACKS[min(hand, key=price)]
    if seat == deal.defender:
        ways = [(price(card), attack, card) for attack in deal.unbeaten for card in hand if beats(card, attack, trumps)]
        if not ways:
            return TAKE
        _, attack, card = min(ways)
        return defence(card, attack)
    cards = [card for card in throwable(deal, hand) if card[1] != trumps or not deal.stock]
    return ATTACKS[min(cards, key=price)] if cards else PASS


def easy(deal: Deal, seat: Seat, random: Random) -> DurakMove:
    """Plays a random legal card half the time, and otherwise plays as the baseline."""
    if random.random() >= CARELESSNESS:
        return plain(deal, seat)
    moves = legal_moves(deal, seat)
    return random.choice([move for move in moves if move.type not in ("take", "pass")] or moves)


def medium(deal: Deal, seat: Seat) -> DurakMove:
    """Sheds low pairs and saves its trumps. It must never change, or Daily scores would not be comparable."""
    hand, trumps = deal.hands[seat], deal.trumps
    if seat == deal.defender:
        return medium_defence(deal, seat)
    plain_ranks = [card[0] for card in hand if card[1] != trumps]
    if not deal.table:
        return ATTACKS[min(hand, key=lambda card: cost(card, trumps) - 1.5 * plain_ranks.count(card[0]))]
    cards = throwable(deal, hand)
    is_way_out = not deal.stock and len(cards) == len(hand)
    if len(deal.stock) > LOW_STOCK or (deal.taking and not is_way_out):
        cards = [card for card in cards if card[1] != trumps]
    return ATTACKS[min(cards, key=PRICES[trumps].__getitem__)] if cards else PASS


def medium_defence(deal: Deal, seat: Seat) -> DurakMove:
    """Defends only if it can beat every attack, preferring ranks that are on the table or that it holds more of."""
    hand, trumps = list(deal.hands[seat]), deal.trumps
    if spare := [card for card in transferable(deal, deal.hands[seat]) if card[1] != trumps]:
        return TRANSFERS[spare[0]]
    on_table, own, plan = {card[0] for card in deal.table}, [card[0] for card in hand], []

    def reluctance(card: Card) -> float:
        return cost(card, trumps) - 5 * (card[0] in on_table) - 1.5 * own.count(card[0])

    for attack in sorted(deal.unbeaten, key=PRICES[trumps].__getitem__, reverse=True):
        covers = [card for card in hand if beats(card, attack, trumps)]
        if not covers:
            return TAKE
        plan.append(defence(min(covers, key=reluctance), attack))
        hand.remove(plan[-1].card)
    return plan[0]


def cost(card: Card, trumps: str) -> int:
    return HEIGHT[card] + 15 * (card[1] == trumps)
