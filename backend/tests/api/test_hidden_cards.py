"""President's exchange and Cheat's claims, at a table of three people, on every route and stream."""

import json
from contextlib import ExitStack
from itertools import islice

import pytest

from tests.people import ok
from tests.secrecy import CARD, entitlements, replayed, unseen
from tests.tables.scenes import gather

pytestmark = pytest.mark.once


def play(stack, game, choose, is_done):
    """By seat, every match and entry that was sent. The search for cards that should not be there is done here."""
    people = [stack.visitor() for _ in range(3)]
    for person in people:
        person.open_session()
    table = gather(*people, game=game, size=3)
    match = {"id": ok(people[0].post(f"{table}/start"))["match_id"]}
    path, sent = f"/matches/{match['id']}", [[] for _ in people]
    with ExitStack() as streams:
        opened = [streams.enter_context(each.events(path + "/events", **{"Last-Event-ID": "0"})) for each in people]
        match = people[0].look(match)
        while not is_done(match):
            seat = match["to_act"][0]
            sent[seat].append(ok(people[seat].get(path + "/turn")))
            sent[seat].append(match := people[seat].move(sent[seat][-1], choose(sent[seat][-1])))
        for person, seen in zip(people, sent, strict=True):
            seen += [person.look(match), *person.all_of(path + "/log")]
            seen += [frame[part] for frame in person.all_of(path + "/frames") for part in ("entry", "match")]
            closed = [person.get(path + route) for route in ("/record", "/frames?reveal=true", "/review", "/hint")]
            assert all(response.status_code >= 400 for response in closed)
            others = [person.get(route) for route in ("/matches", "/me/export", table)]
            assert all(response.status_code == 200 for response in others)
            assert not CARD.findall("".join(response.text for response in closed + others))
        for seen, events in zip(sent, opened, strict=True):
            frames = islice((event.data for event in events if event.name == "frame"), match["seq"])
            seen += [frame[part] for frame in frames for part in ("entry", "match")]
    for person in people:
        ok(person.post(path + "/leave"))
    line = replayed(ok(people[0].get(path + "/record")))
    for seat, seen in enumerate(sent):
        entitled = entitlements(line, seat)
        assert not [each for each in seen if unseen(each, entitled)]
    return sent


def entries(seen, kind):
    """Each entry of that kind once, which also shows that the log, the frames and the stream agree on it."""
    distinct = {json.dumps(each, sort_keys=True) for each in seen if each.get("kind") == kind and "view" not in each}
    return sorted(map(json.loads, distinct), key=lambda entry: entry["seq"])


def test_only_its_two_seats_see_the_exchange(stack):
    def exchanged(match):
        return match["deal"] == 2 and match["view"]["phase"] == "play"

    sent = play(stack, "president", lambda match: match["legal_moves"][0], exchanged)
    titles = sent[0][-1]["view"]["titles"]
    president, citizen, scum = (sent[titles.index(title)] for title in ("president", "citizen", "scum"))
    (tribute,), gift = entries(president, "tribute"), entries(president, "move")[-1]["move"]
    assert (entries(scum, "tribute"), entries(scum, "move")[-1]["move"]) == ([tribute], gift)
    assert (scum[-1]["view"]["gave"], scum[-1]["view"]["received"]) == (tribute["cards"], gift["cards"])
    assert entries(citizen, "tribute") == [{**tribute, "cards": []}]
    assert entries(citizen, "move")[-1]["move"] == {"type": "gave", "count": 1}


def test_a_challenge_shows_only_the_cards_turned_over_and_one_caller(stack):
    def choose(match):
        """The first claim is believed, and everyone calls the second."""
        view = match["view"]
        if view["claim"]:
            return {"type": "call" if view["turns"] == 2 else "pass"}
        false = [card for card in view["hand"] if card[0] != "9"]
        return {"type": "claim", "rank": "9", "cards": false[:2]}

    sent = play(stack, "cheat", choose, lambda match: match["view"]["turns"] == 2 and not match["view"]["claim"])
    (challenge,), (taken,) = entries(sent[2], "challenge"), entries(sent[1], "pile_taken")
    assert (challenge["seat"], taken["seat"], len(taken["cards"])) == (2, 1, 4)
    about_play = json.dumps([each for each in sent[2] if "view" not in each])
    assert set(CARD.findall(about_play)) == set(challenge["cards"]) < set(taken["cards"])
    by_seat_0 = [entry["move"] for entry in entries(sent[2], "move") if entry["seat"] == 0]
    assert by_seat_0 == [{"type": "claimed", "rank": "9", "count": 2}, {"type": "answered"}]
