"""Chooses the lay-down that leaves the fewest points and cards in hand, after additions to the table's melds."""

from collections.abc import Iterator

from cardhall.games.core.cards import JOKER, Cards, without_cards
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.melds import naturals, tabled
from cardhall.games.liverpool.moves import LayDown, LiverpoolMove, played
from cardhall.games.liverpool.solver import best_lay_down
from cardhall.games.liverpool.solver.additions import Shedding, best_shedding
from cardhall.games.liverpool.view import LiverpoolView


def melding_line(hand: Cards, view: LiverpoolView, down: bool) -> tuple[LiverpoolMove, ...]:
    """Returns the melding moves that a seat should make this turn, once it has drawn and holds this hand."""
    if down:
        return () if view.just_down else best_shedding(hand, view.melds, view.joker_swap).moves
    # The lay-down with the most points may use up a rank that the table would take, or a joker that could fill a gap.
    ways = {lay_down: following(lay_down, hand, view) for lay_down in dict.fromkeys(lay_downs(hand, view.terms))}
    if not ways:
        return ()
    lightest = min(ways, key=lambda lay_down: ways[lay_down].burden)
    return (lightest,) if view.exact_melds else (lightest, *ways[lightest].moves)


def cards_left(hand: Cards, line: tuple[LiverpoolMove, ...]) -> int:
    return len(hand) - sum(len(played(move)) for move in line if move.type != "swap")


def following(lay_down: LayDown, hand: Cards, view: LiverpoolView) -> Shedding:
    laid = tuple(tabled(meld, 0, view.high_aces) for meld in lay_down.melds)
    return best_shedding(without_cards(hand, played(lay_down)), view.melds + laid, view.joker_swap)


def lay_downs(hand: Cards, contract: Contract) -> Iterator[LayDown]:
    """Yields the best lay-down for each number of jokers, and the best that avoids each of its melds."""
    plain = naturals(hand)
    for jokers in range(hand.count(JOKER), -1, -1):
        richest = best_lay_down(plain + (JOKER,) * jokers, contract)
        if richest is None:
            return
        yield richest
        if contract.whole_hand:
            return
        for meld in richest.melds:
            rank_or_suit = naturals(meld.cards)[0][0 if meld.kind == "set" else 1]
            rest = tuple(card for card in plain if rank_or_suit not in card)
            if other := best_lay_down(rest + (JOKER,) * jokers, contract):
                yield other
