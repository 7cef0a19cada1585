"""Plays rounds out between Mediums of version 1, much faster than the rules could."""

from functools import lru_cache

from cardhall.games.liverpool.bots.playouts.fast import FastPlayout
from cardhall.games.liverpool.bots.playouts.general import GeneralPlayout
from cardhall.games.liverpool.contracts import DECK, deck_for
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.options import LiverpoolOptions


def playout_of(deal: Round) -> FastPlayout | GeneralPlayout:
    """Returns the fast play-out where it can, which is with two packs and the default rules."""
    is_usual = deck_for(len(deal.hands)) is DECK and has_usual_rules(deal.options)
    return FastPlayout(deal) if is_usual else GeneralPlayout(deal)


@lru_cache(maxsize=1024)
def has_usual_rules(options: LiverpoolOptions) -> bool:
    return options.changes.keys() <= {"deals"}
