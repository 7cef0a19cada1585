"""Names the difference between the move played and a better one."""

from cardhall.games.coach.pricing import Fault
from cardhall.games.core.cards import Card
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import Reason, because
from cardhall.games.durak.bots.endings import solve
from cardhall.games.durak.bots.memory import Memory
from cardhall.games.durak.cards import BEATERS, PRICES, cost
from cardhall.games.durak.deal import MOST_BOUTS, Deal
from cardhall.games.durak.moves import DurakMove
from cardhall.games.durak.rules import throwable

KINDS = (
    "spent_trump",
    "spent_good_card",
    "poor_attack",
    "missed_throw_in",
    "needless_take",
    "poor_defence",
    "lost_ending",
)
# No solved ending takes this many bouts, so the limit on bouts cannot prevent a win that the coach has promised.
BOUTS_TO_SPARE = 80


def fault(deal: Deal, seat: Seat, memory: Memory, played: DurakMove, better: DurakMove) -> Fault:
    if proven(deal, seat, memory, better) == 1 and proven(deal, seat, memory, played) in (0, -1):
        return Fault("lost_ending", because("wins_the_ending"))
    if played.type == "pass":
        return Fault("missed_throw_in", because("defender_takes_it" if deal.taking else "presses_defender"))
    passing_on = because("passes_it_on", count=len(deal.attacks) + 1)
    if played.type == "take":
        beating = because("beats_it", card=better.against, count=len(deal.table)) if better.type == "defend" else None
        return Fault("needless_take", beating or passing_on)
    kept = played.card
    if better.type == "pass" or better.type == "take":
        return keeping(deal, kept, because("keeps_card", card=kept))
    if better.type == "transfer" and played.type == "defend":
        return Fault("poor_defence", passing_on)
    if cost(better.card, deal.trumps) < cost(kept, deal.trumps):
        return keeping(deal, kept, because("cheaper_card", card=kept))
    if played.type == "attack":
        return fault_in_attack(deal, seat, memory, kept, better.card)
    if throwable(deal, (better.card,)) and not throwable(deal, (kept,)):
        return Fault("poor_defence", because("no_new_rank"))
    return fault_in_keeping("poor_defence", deal, seat, kept, better.card)


def keeping(deal: Deal, card: Card, plain_reason: Reason) -> Fault:
    if card[1] == deal.trumps:
        return Fault("spent_trump", because("keeps_trump", card=card))
    return Fault("spent_good_card", plain_reason)


def fault_in_attack(deal: Deal, seat: Seat, memory: Memory, played: Card, better: Card) -> Fault:
    count, instead = (count_beaters(deal, seat, memory, card) for card in (better, played))
    if instead and not count and not deal.taking:
        return Fault("poor_attack", because("unbeatable"))
    if not deal.table and (twin := twin_of(deal, seat, better)) and not twin_of(deal, seat, played):
        return Fault("poor_attack", because("has_a_twin", card=twin))
    if count < instead and not deal.taking:
        return Fault("poor_attack", because("harder_to_beat", count=count, instead=instead))
    return fault_in_keeping("poor_attack", deal, seat, played, better)


def fault_in_keeping(kind: str, deal: Deal, seat: Seat, played: Card, better: Card) -> Fault:
    """Compares what the two cards leave in the hand."""
    if twin_of(deal, seat, played) and not twin_of(deal, seat, better):
        return Fault(kind, because("keeps_together", rank=played[0]))
    suits = [card[1] for card in deal.hands[seat]]
    if suits.count(played[1]) == 1 < suits.count(better[1]):
        return Fault(kind, because("keeps_suit", card=played))
    return Fault(kind)


def proven(deal: Deal, seat: Seat, memory: Memory, move: DurakMove) -> int | None:
    """Returns 1, 0 or -1 if the move is sure to win, draw or lose an ending that both seats play perfectly."""
    return solve(deal, seat, memory, [move]).get(move) if deal.bouts + BOUTS_TO_SPARE < MOST_BOUTS else None


def count_beaters(deal: Deal, seat: Seat, memory: Memory, card: Card) -> int:
    """Counts the cards that beat this one, and that the defender may hold."""
    known = memory.held[deal.defender]
    possible = known | memory.unseen(deal, seat) if len(known) < len(deal.hands[deal.defender]) else known
    return len(possible & BEATERS[deal.trumps][card])


def twin_of(deal: Deal, seat: Seat, card: Card) -> Card | None:
    """Returns the seat's cheapest other card of that rank."""
    twins = [other for other in deal.hands[seat] if other[0] == card[0] and other != card]
    return min(twins, key=PRICES[deal.trumps].__getitem__, default=None)
