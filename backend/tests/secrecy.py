"""What a seat is entitled to know, judged from its hands and `audit.shown`, never from the game's own word."""

import json
import re
from importlib import import_module

from pydantic_core import to_jsonable_python

from cardhall.games.match.picture import seen_entry, seen_from
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game

CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|JK)\b")
# A joker's place in a run names a card, and says nothing of where that card is.
STANDS_FOR = re.compile(r'"stands_for": \[[^]]*\]')


def replayed(record):
    """The position after each entry."""
    game = load_game(record["game"]).variant(record["options"])
    line = Position.before_deal(game, bytes.fromhex(record["seed"]), len(record["seats"])).begin_deal()
    for made in (made for deal in record["deals"] for made in deal["moves"]):
        line += line[-1].play(made["seat"], game.rules.moves.validate_python(made["move"]))
    return line


def entitlements(line, seat):
    """By `seq`, the cards that the seat has held or been shown in the deal so far. A watcher's seat is None."""
    game = line[0].game
    shown = import_module(f"tests.games.{game.name}.audit").shown
    known, before, by_seq = set(), None, {}
    for position in line:
        if position.entry.kind == "deal":
            known, before = set(), None
        hand = () if seat is None else position.deal.hands[seat]
        if position.entry.kind in ("deal", "move"):
            known = known | {*hand, *shown(before, position.entry.move, position.deal, seat)}
        by_seq[position.seq], before = known, position.deal
    return by_seq


def unseen(sent, entitled):
    """The cards in a match or an entry that should not be there. The hands left at a deal's end are shown to all."""
    if "results" in sent:
        assert all(result["deal"] < sent["deal"] or not sent["to_act"] for result in sent["results"])
    # An option may name a card, as Sevens' `opening` does.
    text = json.dumps({**sent, "results": None, "options": None})
    return set(CARD.findall(STANDS_FOR.sub("", text))) - entitled[sent["seq"]]


def cards_leaked(line, seat):
    entitled, leaked = entitlements(line, seat), set()
    for position in line:
        entries = [position.entry.seen_by(None)] if seat is None else position.sight(seat).log[-1:]
        for sent in (seen_from(position, seat), seen_entry(position.entry, seat), *(e._asdict() for e in entries)):
            leaked |= unseen(to_jsonable_python(sent), entitled)
    return leaked


def answers_leaked(line):
    """The entries after which someone can tell another seat's answer, in a window that is still open."""
    leaks = []
    for position in line:
        if len(position.to_act) > 1:
            seat = position.to_act[0]
            endings = [position.play(seat, move)[-1] for move in position.legal_moves(seat)]
            for viewer in {None, *range(len(position.totals))} - {seat}:
                first, *rest = ((seen_from(end, viewer), seen_entry(end.entry, viewer)) for end in endings)
                leaks += [position.seq for other in rest if other != first]
    return leaks
