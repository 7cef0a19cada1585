"""What a seat could do with exactly some cards, or else why it could do nothing."""

from itertools import islice

from cardhall.games.cards import JOKER, Cards, in_pack_order
from cardhall.games.dealing import Seat
from cardhall.games.liverpool.arrangements import layouts, ways_to_add
from cardhall.games.liverpool.contracts import CONTRACTS
from cardhall.games.liverpool.melds import HEIGHT, LADDERS, TableMeld, naturals
from cardhall.games.liverpool.moves import LiverpoolMove
from cardhall.games.liverpool.shortfall import shortfall
from cardhall.games.liverpool.solver import as_move
from cardhall.games.liverpool.view import LiverpoolView
from cardhall.games.protocol import MOST_OPTIONS, Preview
from cardhall.games.shapes import Reason

Options = list[list[LiverpoolMove]]


def preview(view: LiverpoolView, seat: Seat, cards: Cards) -> Preview[LiverpoolMove]:
    cards, contract = in_pack_order(cards), CONTRACTS[view.round]
    if not cards:
        return Preview(options=[], reason=Reason(code="no_cards"))
    if view.down[seat]:
        options = addition_options(cards, view.melds)
    else:
        options = [[as_move(layout, contract)] for layout in islice(layouts(cards, contract), MOST_OPTIONS)]
    if not options:
        reason = misfit(cards, view.melds) if view.down[seat] else shortfall(cards, contract)
        return Preview(options=[], reason=reason)
    # Before its draw, a seat may plan with its whole hand: the discard is still to come.
    if (view.turn, view.phase, view.hand) == (seat, "play", cards):
        return Preview(options=[], reason=Reason(code="must_keep_a_card"))
    return Preview(options=options)


def addition_options(cards: Cards, melds: tuple[TableMeld, ...]) -> Options:
    """Where there are too many, every meld that takes the cards still keeps its first ways."""
    ways = [(nth, way) for place, meld in enumerate(melds) for nth, way in enumerate(ways_to_add(cards, meld, place))]
    kept = sorted(ways, key=lambda numbered: numbered[0])[:MOST_OPTIONS]
    return [list(way) for _, way in sorted(kept, key=lambda numbered: numbered[1][0].meld)]


def misfit(cards: Cards, melds: tuple[TableMeld, ...]) -> Reason:
    plain, jokers = naturals(cards), cards.count(JOKER)
    for meld in melds:
        if meld.kind == "set" and all(card[0] == meld.stands_for[0] for card in plain):
            return Reason(code="too_many_jokers", params={"cards": [*meld.cards, *cards]})
    gaps = [(gap, place) for place, meld in enumerate(melds) if len(gap := gap_to(meld, plain)) > jokers]
    if not gaps:
        return Reason(code="fits_no_meld", params={"cards": list(cards)})
    gap, place = min(gaps, key=lambda found: len(found[0]))
    return Reason(code="gap_in_run", params={"meld": place, "count": len(gap) - jokers, "cards": gap})


def gap_to(meld: TableMeld, cards: Cards) -> list[str]:
    """The cards that lie between a run and these, if that is all that parts them."""
    joined = meld.stands_for + cards
    if meld.kind == "set" or len({card[1] for card in joined}) > 1 or len(set(joined)) < len(joined):
        return []
    heights = [HEIGHT[card] for card in joined]
    return [card for card in LADDERS[joined[0][1]][min(heights) : max(heights)] if card not in joined]
