"""The players that follow a rule of thumb."""

from random import Random

from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank
from cardhall.games.president.deal import HEIGHT, Deal, low_to_high, ranks_over
from cardhall.games.president.moves import PASS, PresidentMove, giving, playing
from cardhall.games.president.rules import legal_moves

CARELESSNESS = 0.4


def plain(deal: Deal, seat: Seat) -> PresidentMove:
    """Plays the baseline, which always plays its lowest cards."""
    hand, top = deal.hands[seat], deal.top
    if tribute := deal.unanswered:
        return giving(in_pack_order(low_to_high(hand)[: len(tribute.cards)]))
    able = ranks_over(deal.options, top, hand)
    return playing(by_rank(hand)[able[0]][: len(top) or None]) if able else PASS


def easy(deal: Deal, seat: Seat, random: Random) -> PresidentMove:
    """Often plays any cards that it may, however high."""
    if deal.unanswered or random.random() >= CARELESSNESS:
        return plain(deal, seat)
    plays = [move for move in legal_moves(deal, seat) if move.type == "play"]
    return random.choice(plays) if plays else PASS


def medium(deal: Deal, seat: Seat) -> PresidentMove:
    """Plays as version 1 until it has one rival left. It must never change, or Daily scores would not be comparable."""
    move, groups = first_medium(deal, seat), by_rank(deal.hands[seat])
    rivals = [len(hand) for other, hand in enumerate(deal.hands) if hand and other != seat]
    able = ranks_over(deal.options, deal.top, deal.hands[seat])
    if len(rivals) > 1 or not able or (not deal.top and able[1:] == ["2"]):
        return move
    if deal.skipped_by(seat, groups[able[0]]) is not None:
        return plain(deal, seat)  # Skipping the only rival wins the trick.
    if rivals != [1]:
        return plain(deal, seat) if move == PASS else move
    # A last card cannot follow a pair, and is least likely to top the highest single.
    plays = [groups[rank][: len(deal.top) or None] for rank in able]
    return playing(next((cards for cards in plays if len(cards) > 1), plays[-1]))


def first_medium(deal: Deal, seat: Seat) -> PresidentMove:
    """Keeps its low groups whole. It must never change, since older matches use it."""
    hand, top = deal.hands[seat], deal.top
    groups = by_rank(hand)
    if tribute := deal.unanswered:
        spare = sorted(hand, key=lambda card: HEIGHT[card[0]] + 4 * len(groups[card[0]]))
        return giving(in_pack_order(spare[: len(tribute.cards)]))
    if not top:
        # Twos keep the lead, so with only one other rank left, leading them lets the seat go out.
        return playing(groups["2"]) if len(groups) == 2 and "2" in groups else plain(deal, seat)
    able = ranks_over(deal.options, top, hand)
    willing = [rank for rank in able if len(groups[rank]) == len(top) or HEIGHT[rank] >= HEIGHT["K"]]
    return playing(groups[willing[0]][: len(top)]) if willing else PASS
