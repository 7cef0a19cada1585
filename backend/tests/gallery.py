"""Writes the fixtures of the web client's tests from seeded play: `make gallery`.

`positions.json` has the positions that are hardest to fit on a screen. Each is the worst, by its own measure, that
seat 0 meets. `matches.json` has short matches as seat 0's frames, which the component tests play through.
"""

import json
import re
from pathlib import Path
from random import Random

from pydantic_core import to_jsonable_python

from cardhall.games.match.coaching import hint_for
from cardhall.games.match.picture import seen_entry, seen_from
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game
from tests.positions import opening, seed_of

FIXTURES = Path(__file__).parents[2] / "frontend/fixtures"
NAMES = ["Me", "Great-aunt Wilhelmina", "小明", "דנה", "Bo", "Cleo"]
LOG_SHOWN = 12


def medium(position, seat, random):
    return position.game.bots["medium"](position.sight(seat))


def hoarder(position, seat, random):
    """Seat 0 buys until it holds 27 cards and never lays down, and nobody goes out in a hurry."""
    moves = {move.type: move for move in position.legal_moves(seat)}
    if seat and "add" not in moves:
        return medium(position, seat, random)
    wanted = "buy" if not seat and len(position.deal.hands[0]) < 25 else "pass"
    discards = [move for move in position.legal_moves(seat) if move.type == "discard"]
    return moves.get(wanted) or (random.choice(discards) if discards else medium(position, seat, random))


def held(position):
    return len(position.deal.hands[0])


def offers(position, kind):
    return any(move.type == kind for move in position.legal_moves(0))


def melded(position):
    return 10 * len(position.deal.melds) + sum(len(meld.cards) for meld in position.deal.melds)


def position(game, seats, badness, player=medium, shown="tip", **options):
    """`shown` is a tip, a hint, or every hand as in a replay."""
    return load_game(game).variant(options), seats, badness, player, shown


def collector(position, seat, random):
    """Seat 0 takes, calls or draws until it holds a great many cards."""
    moves = {move.type: move for move in position.legal_moves(seat)}
    most = {"durak": 28, "cheat": 44, "macao": 22}[position.game.name]
    greedy = moves.get("take") or moves.get("call" if position.game.name == "cheat" else "draw")
    return greedy if greedy and not seat and held(position) < most else medium(position, seat, random)


def buyer(position, seat, random):
    """Nobody adds a card, so that everyone gets down before the round ends."""
    moves = [move for move in position.legal_moves(seat) if move.type == "discard"]
    chosen = medium(position, seat, random)
    return random.choice(moves) if chosen.type in ("add", "swap") else chosen


def view(position):
    return position.rules.view(position.deal, 0)


CLASSIC = load_game("liverpool").presets["classic"].changes

POSITIONS = {
    "sevens-opening": position("sevens", 4, lambda at: held(at) + sum(at.deal.knocked), shown="hint"),
    "sevens-knock": position("sevens", 4, lambda at: offers(at, "knock") * len(at.deal.table)),
    "sevens-replay": position("sevens", 4, held, shown="hands"),
    "liverpool-buy": position("liverpool", 4, lambda at: offers(at, "buy") * (not at.deal.melds) * at.number),
    "liverpool-hoard": position(
        "liverpool", 4, lambda at: offers(at, "lay_down") * (melded(at) + 5 * held(at)), hoarder, shown="hint"
    ),
    "liverpool-melds": position("liverpool", 4, lambda at: offers(at, "add") * melded(at)),
    "liverpool-replay": position("liverpool", 4, melded, shown="hands"),
    "sevens-six": position("sevens", 6, lambda at: sum(at.deal.knocked)),
    "sevens-three": position("sevens", 3, held, aces="low"),
    "liverpool-six": position(
        "liverpool", 6, lambda at: offers(at, "discard") * melded(at), buyer, **{**CLASSIC, "last_discard": True}
    ),
    "liverpool-three-runs": position(
        "liverpool", 2, lambda at: offers(at, "buy") + offers(at, "draw") * at.number, buy_limit=3, **CLASSIC
    ),
    "liverpool-first-down": position(
        "liverpool", 6, lambda at: offers(at, "draw") * (sum(view(at).down[1:]) == 2) * held(at), buy_limit=3
    ),
    "durak-transfer": position(
        "durak", 4, lambda at: offers(at, "transfer") * (held(at) + 9 * offers(at, "defend")), transfer=True
    ),
    "durak-six": position("durak", 6, lambda at: len(view(at).bout) + len(view(at).passed), transfer=True),
    "durak-neighbours": position("durak", 6, lambda at: offers(at, "take") * len(view(at).bout), throwers="neighbours"),
    "durak-hoard": position("durak", 2, lambda at: 3 * held(at) + len(view(at).bout), collector, shown="hint"),
    "durak-replay": position("durak", 6, lambda at: len(view(at).bout), shown="hands"),
    "president-exchange": position("president", 3, lambda at: offers(at, "give")),
    "president-six": position("president", 6, lambda at: at.number * (len(view(at).passed) + 2 * len(view(at).top))),
    "president-replay": position("president", 6, lambda at: held(at) + len(view(at).top), shown="hands"),
    "cheat-hoard": position("cheat", 3, lambda at: held(at) + len(view(at).ranks) * offers(at, "claim"), collector),
    "cheat-six": position("cheat", 6, lambda at: offers(at, "call") and view(at).claim.count, shown="hint"),
    "macao-hoard": position("macao", 6, lambda at: held(at) + view(at).penalty, collector),
    "macao-two": position("macao", 2, lambda at: offers(at, "call"), shown="hint"),
}


def decisions(game, seats, player, matches=3):
    for number in range(matches):
        random, at = Random(number), opening(game, seed_of(number), seats)
        while at.to_act:
            seat = at.to_act[0]
            if seat == 0:
                yield at
            at = at.play(seat, player(at, seat, random))[-1]


def describe(name, game, seats, badness, player, shown):
    at = max(decisions(game, seats, player), key=badness)
    sitters = [
        {"name": NAMES[seat], "bot": "medium" if seat == seats - 1 else None, "face": 5 * seat + 1, "former": []}
        for seat in range(seats)
    ]
    return {
        "match": {**seen_from(at, 0), "id": name, "kind": "solo", "seats": sitters},
        "log": [seen_entry(entry, 0) for entry in at.log[-LOG_SHOWN:]],
        "hint": hint_for(at, 0) if shown == "hint" else None,
        "hands": at.deal.hands if shown == "hands" else None,
    }


def forgetful(position, seat, random):
    """Seat 0 never calls Macao."""
    move = medium(position, seat, random)
    plays = (each for each in position.legal_moves(seat) if each.type == "play")
    return next(plays) if not seat and move.type == "call" else move


def recording(game, seats, wanted, player=medium, **options):
    """`wanted` are patterns, each of which must be found in the JSON of seat 0's entries."""
    return load_game(game).variant({"deals": 1, **options}), seats, wanted.split(), player


RECORDINGS = {
    "sevens": recording("sevens", 4, "play knock", deals=2),
    "liverpool": recording("liverpool", 3, '"buy" pass "stock" "from":."discard" lay_down add'),
    "durak": recording("durak", 4, "attack defend take pass transfer", transfer=True),
    "president": recording("president", 3, "give pass", deals=2),
    "cheat": recording("cheat", 3, 'claim" call pass challenge pile_taken'),
    "macao": recording("macao", 3, r'draw wait "call" "suit":."\w" "cards":.\["\w\w",'),
    "macao-forgotten": recording("macao", 2, "call_forgotten", forgetful, several=False),
    "durak-neighbours": recording("durak", 4, "attack defend", throwers="neighbours", first_bout=5),
    "president-skips": recording("president", 3, r'"skipped".*"skipped"', equal="skips"),
    "macao-drawn": recording("macao", 2, r'keep "draw"[^{]*{[^{]*{"type":."call"', play_drawn=True, stacking=False),
}


def played(game, seats, player, number):
    """The position after every entry of a match."""
    line = Position.before_deal(game, seed_of(number), seats).begin_deal()
    while (at := line[-1]).to_act:
        line += at.play(at.to_act[0], player(at, at.to_act[0], Random(number)))
    return line


def changes(before, after):
    return {name: value for name, value in after.items() if name not in before or before[name] != value}


def record(game, seats, wanted, player, matches=200):
    """Finds the shortest match that has all that is wanted. Each frame keeps only the fields that it changes."""

    def has_all(line):
        own = json.dumps(to_jsonable_python([seen_entry(entry, 0) for entry in line[-1].log if entry.seat == 0]))
        return all(re.search(pattern, own) for pattern in wanted)

    line = min(filter(has_all, (played(game, seats, player, number) for number in range(matches))), key=len)
    frames, match, view = [], {}, {}
    for at in line:
        now = to_jsonable_python(seen_from(at, 0))
        seen = now.pop("view")
        frames.append([to_jsonable_python(seen_entry(at.entry, 0)), changes(match, now), changes(view, seen)])
        match, view = now, seen
    return frames


def write(file, fixtures):
    lines = (f"{json.dumps(name)}: {json.dumps(each, ensure_ascii=False)}" for name, each in fixtures.items())
    (FIXTURES / file).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    write("positions.json", {name: to_jsonable_python(describe(name, *recipe)) for name, recipe in POSITIONS.items()})
    write("matches.json", {name: record(*recipe) for name, recipe in RECORDINGS.items()})
