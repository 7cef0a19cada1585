"""Searches all that a seat is sent during a match for anything that it should not see."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardhall.games.match.verification import verify
from cardhall.games.registry import games
from tests.people import ok, sensible_move
from tests.secrecy import CARD, entitlements, replayed, unseen

DEALS_SEARCHED = 2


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
    entitled = entitlements(replayed(record), 0)
    everything = pictures + entries + [frame[part] for frame in frames for part in ("entry", "match")]
    assert len(everything) > 300
    assert not [sent for sent in everything if unseen(sent, entitled)]

    # The search does find a card that is out of place.
    hidden = {*CARD.findall(json.dumps(ok(me.get(path + "/frames?reveal=true&limit=1"))))} - entitled[1]
    assert unseen({"note": f"holds {min(hidden)}", "seq": 1}, entitled)
