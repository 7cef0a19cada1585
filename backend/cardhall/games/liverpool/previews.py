"""What a seat could do with a selection of cards, or why it could do nothing."""

from itertools import islice, product

from cardhall.games.core.cards import JOKER, Cards, in_pack_order, without_cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import no_preview
from cardhall.games.core.rules import MOST_OPTIONS, Preview
from cardhall.games.core.shapes import Reason, because
from cardhall.games.liverpool.melds import TableMeld, beyond, naturals, swaps
from cardhall.games.liverpool.moves import LiverpoolMove
from cardhall.games.liverpool.solver import as_move
from cardhall.games.liverpool.solver.arrangements import layouts, ways_to_add
from cardhall.games.liverpool.solver.shortfall import shortfall
from cardhall.games.liverpool.view import LiverpoolView

Options = list[list[LiverpoolMove]]


def preview(view: LiverpoolView, seat: Seat, cards: Cards) -> Preview[LiverpoolMove]:
    cards, contract = in_pack_order(cards), view.terms
    if not cards:
        return no_preview("no_cards")
    swapping: Options = []
    if view.down[seat]:
        options = addition_options(cards, view.melds)
        swapping += [[swap] for swap in swaps(view.melds, cards) if view.joker_swap and len(cards) == 1]
    else:
        options = [[as_move(layout, contract)] for layout in islice(layouts(cards, contract), MOST_OPTIONS)]
    if not (options or swapping):
        reason = misfit(cards, view.melds) if view.down[seat] else shortfall(cards, contract)
        return Preview(options=[], reason=reason)
    if view.just_down and view.turn == seat:
        return no_preview("just_laid_down")
    if contract.whole_hand:
        left = without_cards(view.hand or (), cards)
        return no_preview("must_use_whole_hand", cards=list(left)) if left else Preview(options=options)
    # Before its draw, a seat may select its whole hand, since it will draw a card to discard.
    if (view.turn, view.drawn, view.hand) == (seat, True, cards):
        return Preview(options=swapping) if swapping else no_preview("must_keep_a_card")
    return Preview(options=(swapping + options)[:MOST_OPTIONS])


def addition_options(cards: Cards, melds: tuple[TableMeld, ...]) -> Options:
    """Lists the ways to add the cards. If there are too many, each meld keeps its first few."""
    ways = [(nth, way) for place, meld in enumerate(melds) for nth, way in enumerate(ways_to_add(cards, meld, place))]
    kept = sorted(ways, key=lambda numbered: numbered[0])[:MOST_OPTIONS]
    return [list(way) for _, way in sorted(kept, key=lambda numbered: numbered[1][0].meld)]


def misfit(cards: Cards, melds: tuple[TableMeld, ...]) -> Reason:
    plain, jokers = naturals(cards), cards.count(JOKER)
    for meld in melds:
        if meld.kind == "set" and all(card[0] == meld.stands_for[0] for card in plain):
            return because("too_many_jokers", cards=[*meld.cards, *cards])
    gaps = [(gap, place) for place, meld in enumerate(melds) if len(gap := gap_to(meld, plain)) > jokers]
    if not gaps:
        return because("fits_no_meld", cards=list(cards))
    gap, place = min(gaps, key=lambda found: len(found[0]))
    return because("gap_in_run", meld=place, count=len(gap) - jokers, cards=gap)


def gap_to(meld: TableMeld, cards: Cards) -> list[str]:
    """Returns the cards missing between a run and these cards, or none if they could not join it."""
    if meld.kind == "set":
        return []
    below, above, gaps = beyond(meld, "low"), beyond(meld, "high"), []
    for lower, higher in product(range(len(below) + 1), range(len(above) + 1)):
        if not without_cards(cards, places := below[:lower][::-1] + above[:higher]):
            gaps.append(list(without_cards(places, cards)))
    return min(gaps, key=len, default=[])
