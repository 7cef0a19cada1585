"""Positions and moves written as text. Seat 0 is in turn, and has drawn unless the phase says otherwise."""

from collections import Counter

import pytest

from cardhall.games.arena.playing import house_bot, play_match
from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.log import Entry
from cardhall.games.core.rules import IllegalMove
from cardhall.games.liverpool.contracts import contracts_of
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.melds import naturals, tabled
from cardhall.games.liverpool.moves import DISCARDS, AddCard, LayDown, NewMeld
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from tests.positions import seed_of

liverpool = load_game("liverpool")
CONTRACTS = contracts_of(liverpool.rules.options)
SEED = seed_of("liverpool")


def cards(text):
    return tuple(text.split())


def meld(text):
    """A set if its cards are of one rank, unless it starts with `run:` or `set:`."""
    kind, _, text = text.rpartition(":")
    one_rank = len({card[0] for card in naturals(cards(text))}) <= 1
    return NewMeld(kind=kind or ("set" if one_rank else "run"), cards=cards(text))


def lay_down(*melds):
    return LayDown(melds=tuple(map(meld, melds)))


def add(card, meld, end=None):
    return AddCard(meld=meld, card=card, end=end)


def discard(card):
    return DISCARDS[card]


def position(
    hand, round=1, melds=(), down=(), pile="4S", others=(None, None, None), stock=None, options=None, **fields
):
    """Whatever is not named is dealt from the rest of the deck. A buy window asks every seat but 0 by default."""
    seats, totals = len(others) + 1, (0,) * (len(others) + 1)
    game = liverpool.variant(options, seats)
    dealing = game.rules.dealing(SEED, round, totals)
    named = cards(" ".join([hand, pile, stock or "", *filter(None, others)])) + sum((meld(m).cards for m in melds), ())
    assert not Counter(named) - Counter(game.rules.deck)
    rest = list(dealing.deck)
    for card in named:
        rest.remove(card)
    hands = tuple(in_pack_order(cards(text) if text else [rest.pop() for _ in range(10)]) for text in (hand, *others))
    fields = {"turn": 0, "phase": "play"} | fields
    if fields["phase"] == "buy":
        fields.setdefault("asked", tuple(seat for seat in range(seats) if seat != fields["turn"] and seat not in down))
    deal = Round(
        dealing,
        hands,
        stock=tuple(rest) if stock is None else cards(stock),
        pile=cards(pile),
        down=tuple(seat in down for seat in range(seats)),
        melds=tuple(tabled(meld(text), down[-1], game.rules.options.aces == "both") for text in melds),
        options=game.rules.options,
        **fields,
    )
    log = (Entry(1, round, "deal", cards=deal.pile),)
    return Position(game, SEED, totals, seq=1, number=round, deal=deal, log=log)


def after(table, *moves):
    """A move is made by the first seat awaited, unless it comes as a seat and a move."""
    for move in moves:
        table = table.play(*(move if isinstance(move, tuple) else (table.to_act[0], move)))[-1]
    return table


def refusal(table, move):
    with pytest.raises(IllegalMove) as refused:
        after(table, move)
    assert liverpool.rules.explain(refused.value.reason)
    return refused.value.reason.code


def bot_match(levels, number=1, options=None):
    game = liverpool.variant(options)
    return play_match(game, [house_bot(game, level) for level in levels.split()], SEED, number)


def moves_of(match):
    """Each move's entry, with the position before it."""
    table = Position.before_deal(match.end.game, match.end.seed, len(match.seats))
    for entry in match.log:
        if entry.kind == "move":
            yield table, entry
        table = table.after(entry)
