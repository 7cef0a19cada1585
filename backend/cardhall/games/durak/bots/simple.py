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
# Medium will not spend a trump of this height on a table of so few cards, unless the stock is low.
HIGH_TRUMP, SMALL_TABLE = 4, 3
# From this bout on Medium leads at random, since players with no memory can pass the same cards round for ever.
LONG_DEAL = 30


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
    """Half the time it plays any plain card that it may, however high. Otherwise it plays as the baseline."""
    moves = [move for move in legal_moves(deal, seat) if move.type != "take" and move.type != "pass"]
    careless = [move for move in moves if move.card[1] != deal.trumps]
    return random.choice(careless) if careless and random.random() < CARELESSNESS else plain(deal, seat)


def medium(deal: Deal, seat: Seat, random: Random) -> DurakMove:
    """Improves on version 1. It must never change, or Daily scores would not be comparable.

    It is keener to lead from a pair, takes a small table rather than spend a high trump early, and once the stock is
    gone gives a taker all that it can.
    """
    hand, trumps, move = deal.hands[seat], deal.trumps, first_medium(deal, seat)
    if not deal.table:
        if deal.bouts >= LONG_DEAL:
            return ATTACKS[random.choice(hand)]
        plain_ranks = [card[0] for card in hand if card[1] != trumps]
        return (
            ATTACKS[min(hand, key=lambda card: medium_cost(card, trumps) - 4 * plain_ranks.count(card[0]))]
            if deal.stock
            else move
        )
    if move.type == "defend":
        is_dear = move.card[1] == trumps and HEIGHT[move.card] >= HIGH_TRUMP
        return TAKE if is_dear and len(deal.stock) >= LOW_STOCK and len(deal.table) <= SMALL_TABLE else move
    return plain(deal, seat) if seat != deal.defender and not deal.stock else move


def first_medium(deal: Deal, seat: Seat) -> DurakMove:
    """Sheds low pairs and saves its trumps. It must never change, since older matches use it."""
    hand, trumps = deal.hands[seat], deal.trumps
    if seat == deal.defender:
        return medium_defence(deal, seat)
    plain_ranks = [card[0] for card in hand if card[1] != trumps]
    if not deal.table:
        return ATTACKS[min(hand, key=lambda card: medium_cost(card, trumps) - 1.5 * plain_ranks.count(card[0]))]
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
        return medium_cost(card, trumps) - 5 * (card[0] in on_table) - 1.5 * own.count(card[0])

    for attack in sorted(deal.unbeaten, key=PRICES[trumps].__getitem__, reverse=True):
        covers = [card for card in hand if beats(card, attack, trumps)]
        if not covers:
            return TAKE
        plan.append(defence(min(covers, key=reluctance), attack))
        hand.remove(plan[-1].card)
    return plan[0]


def medium_cost(card: Card, trumps: str) -> int:
    """Medium sets trumps further above the plain cards than `cards.cost` does."""
    return HEIGHT[card] + 15 * (card[1] == trumps)
