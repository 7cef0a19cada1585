"""Names the difference between the move played and a better one."""

from cardhall.games.coach.pricing import Fault
from cardhall.games.core.cards import JOKER, Card
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import remove_cards
from cardhall.games.core.shapes import Reason, because
from cardhall.games.macao.deal import PENALTIES, RANK, SUIT, Deal
from cardhall.games.macao.moves import MacaoMove, MacaoPlay

KINDS = (
    "forgot_call",
    "needless_draw",
    "shed_too_few",
    "spent_power_card",
    "missed_attack",
    "wrong_suit",
    "wrong_card",
)
# The more often a power card can be played when nothing else can, the higher it comes here.
POWERS = {"A": 1, "2": 2, "3": 2, "4": 2, "7": 3, JOKER: 4}


def fault(deal: Deal, seat: Seat, played: MacaoMove, better: MacaoMove) -> Fault:
    def left_by(move: MacaoMove) -> int | None:
        return len(deal.hands[seat]) - len(move.cards) if move.type == "play" else None

    if left_by(played) == 1 != left_by(better) and not deal.called:
        return Fault("forgot_call", because("avoids_five_cards"))
    too_few = "shed_too_few" if played.type in ("play", "call") else "needless_draw"
    if better.type == "call":
        return Fault(too_few, because("down_to_one"))
    if better.type != "play":
        return keeping(played.cards[0]) if played.type == "play" else Fault("wrong_card")
    if left_by(better) == 0 != left_by(played):
        return Fault(too_few, because("goes_out"))
    if played.type != "play":
        return Fault(too_few, effect_of(deal, better) or because("sheds_cards", cards=list(better.cards)))
    return fault_in_play(deal, seat, played, better)


def fault_in_play(deal: Deal, seat: Seat, played: MacaoPlay, better: MacaoPlay) -> Fault:
    hand, first, other = deal.hands[seat], played.cards[0], better.cards[0]
    # Forgetting the call brings five cards, so such a play has no advantage to name.
    if len(better.cards) == len(hand) - 1 and not deal.called:
        return Fault("wrong_card")
    if len(better.cards) > len(played.cards):
        return Fault("shed_too_few", because("sheds_more", count=len(better.cards), instead=len(played.cards)))
    kept = [card for card in played.cards if card not in better.cards]
    if kept and power_of(first) and (power_of(first) > power_of(other) or len(better.cards) < len(played.cards)):
        return keeping(kept[0])
    if force_of(better) > force_of(played) and (effect := effect_of(deal, better)):
        return Fault("missed_attack", effect)
    if deal.options.several and RANK[first] not in ("7", RANK[other]):
        was_split, splits = (
            RANK[play.cards[0]] in map(RANK.get, remove_cards(hand, play.cards)) for play in (played, better)
        )
        if was_split and not splits and first != JOKER:
            return Fault("wrong_card", because("keeps_together", rank=RANK[first]))
    suit, other_suit = (play.suit or SUIT[play.cards[-1]] for play in (better, played))
    count = sum(SUIT[card] == suit for card in remove_cards(hand, better.cards))
    instead = sum(SUIT[card] == other_suit for card in remove_cards(hand, played.cards))
    if suit and other_suit and count > instead:
        return Fault("wrong_suit", because("longer_suit", suit=suit, count=count, instead=instead))
    return Fault("wrong_card" if kept else "wrong_suit")


def keeping(card: Card) -> Fault:
    if power_of(card):
        return Fault("spent_power_card", because("keeps_power_card", card=card))
    return Fault("wrong_card", because("keeps_card", card=card))


def power_of(card: Card) -> int:
    return POWERS.get(RANK[card], 0)


def force_of(play: MacaoPlay) -> int:
    """Ranks what a play does to the next seat: the cards that it adds to a penalty, or 1 for making it wait."""
    rank = RANK[play.cards[0]]
    return PENALTIES[rank] * len(play.cards) if rank in PENALTIES else int(rank == "A")


def effect_of(deal: Deal, play: MacaoPlay) -> Reason | None:
    """Says what a play's power does, if it has one that acts."""
    rank = RANK[play.cards[0]]
    if rank in PENALTIES:
        return because("sends_penalty", count=deal.penalty + force_of(play))
    if deal.penalty:
        return because("cancels_penalty", count=deal.penalty)
    return because("sends_wait" if deal.options.stacking else "forces_wait") if rank == "A" else None
