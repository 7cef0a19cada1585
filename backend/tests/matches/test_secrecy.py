"""Searches all that a seat is sent during a match for anything that it should not see."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardhall.games.registry import games
from cardhall.games.verifying import verify
from tests.people import ok, sensible_move
from tests.positions import opening

CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|JK)\b")
# A joker's place in a run names a card, and says nothing of where that card is.
STANDS_FOR = re.compile(r'"stands_for": \[[^]]*\]')
DEALS_SEARCHED = 2


def cards_seen_by_seq(record):
    """What seat 0 has been shown in the deal so far, worked out from the hands and the moves alone."""
    game = games()[record["game"]]
    position = opening(game, bytes.fromhex(record["seed"]))
    line = [position]
    for recorded in (made for deal in record["deals"] for made in deal["moves"]):
        line += line[-1].play(recorded["seat"], game.moves.validate_python(recorded["move"]))
    seen, by_seq = set(), {}
    for position in line:
        if position.entry.kind == "deal":
            seen = set(position.entry.cards)
        seen = seen | set(game.hands(position.deal)[0]) | set(CARD.findall(repr(position.entry.move)))
        by_seq[position.seq] = seen
    return by_seq


def unseen(sent, seq, seen_by_seq):
    """The hands left at a deal's end are shown to all, so finished deals' results are passed over."""
    if "results" in sent:
        assert all(result["deal"] < sent["deal"] or not sent["to_act"] for result in sent["results"])
    return set(CARD.findall(STANDS_FOR.sub("", json.dumps({**sent, "results": None})))) - seen_by_seq[seq]


@pytest.mark.once
@pytest.mark.parametrize("game", games())
def test_no_response_error_or_stream_holds_an_unseen_card_or_the_seed(stack, game):
    me, raw, pictures, entries = stack.guest(), [], [], []
    match = me.start(game)
    path = f"/matches/{match['id']}"

    def keep(response):
        raw.append(f"{response.headers}{response.text}")
        return response.json()

    with me.events(path + "/events", **{"Last-Event-ID": "0"}) as events, ThreadPoolExecutor() as threads:
        streamed = threads.submit(list, events)
        # Sevens is searched to its end. Any longer game is left after its first deals.
        while (match := keep(me.get(path + "/turn")))["to_act"] and (
            match["seq"] < 600 or match["deal"] <= DEALS_SEARCHED
        ):
            pictures.append(match)
            if match["seq"] % 5 == 0:
                refused = [me.get(path + "/record"), me.get(path + "/frames?reveal=true"), me.send_move(match, {})]
                assert not any(CARD.findall(json.dumps(keep(response))) for response in refused)
                assert not CARD.findall(json.dumps(keep(me.get("/matches"))))
                entries += keep(me.get(path + "/log", params={"after": max(match["seq"] - 30, 0)}))["results"]
            pictures.append(keep(me.send_move(match, sensible_move(match))))
        ok(me.post(path + "/leave"))
        frames = [event.data for event in streamed.result() if event.name == "frame"]

    record = ok(me.get(path + "/record"))
    verify(record)
    assert record["seed"] not in "".join(raw) + json.dumps(frames)
    frames = [frame for frame in frames + me.all_of(path + "/frames") if frame["entry"]["kind"] != "abandoned"]
    assert all(frame["hands"] is None for frame in frames)
    seen_by_seq = cards_seen_by_seq(record)
    everything = pictures + entries + [frame[part] for frame in frames for part in ("entry", "match")]
    assert len(everything) > 1000
    assert not [sent for sent in everything if unseen(sent, sent["seq"], seen_by_seq)]

    # The search does find a card that is out of place.
    hidden = {*CARD.findall(json.dumps(ok(me.get(path + "/frames?reveal=true&limit=1"))))} - seen_by_seq[1]
    assert unseen({"note": f"holds {min(hidden)}"}, 1, seen_by_seq)
