"""Sets a scene in a running test server's database, so that the product needs no route for tests.

From `backend/`, with the server's environment (`CARDHALL_DATA=<its data folder>`):

    echo '{"game": "sevens", "seed": "<64 hex digits>", "seats": ["<player id>", "easy", "easy"]}' | python -m tests.rig

starts that match and prints its id, as it does for each line. With one person it replaces their solo
match; with more it is a table that seat 0 hosts. Every key but `game` and `seats` is optional, and
`{"match": "<id>"}` in their place works on a match that exists, as `{"table": "<code>"}` starts a table's next.
Further keys:

    "moves": [{"seat": 2, "move": {"type": "play", "card": "7D"}}]   are played first
    "play_until": {"deal": 7}   Medium then plays every seat until that deal begins (99: to the end)
    "play_until": {"offered": "swap"}   or until a person has a legal move in whose JSON that pattern is found
    "play_until": {"offered": "play", "holding": 1}   and holds that many cards
    "level": "easy"             that bot plays in Medium's place
    "options": {"deals": 1}     the rule options of a new match
    "waited": 61                the table has been waiting for that many seconds
    "host_unseen": 61           its host has made no request and had no stream open for that many

`{"absent_from": "<code>"}` has a waiting table's host be absent, and `{"ban": "<player id>"}` bans a player.
`{"settle": "<player id>", "mean": 1620}` gives a player a settled rating in Sevens.
`{"crowd": …}` fills a Daily's leaderboard, as `tests.daily.crowd` describes.

Starting Python for each scene is slow, so the browser tests run `python -m tests.rig PORT serve …`. That is
`cardhall serve …` as `tests.hasty` runs it, with a thread that takes each scene as a POST to that port on loopback.
"""

import json
import re
import sys
import traceback
from datetime import timedelta
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from cardhall.cli.setup import set_up
from tests import hasty


def start(scene):
    from cardhall.games.registry import load_game
    from cardhall.matches.actions import start_match
    from cardhall.matches.writer import locked_match
    from cardhall.players.models import Player

    game = load_game(scene["game"]).variant(scene.get("options"))
    sitters = [name if name in game.bots.by_name else Player.objects.get(id=name) for name in scene["seats"]]
    people = [sitter for sitter in sitters if isinstance(sitter, Player)]
    policy = {"kind": "table", "host": 0, "idle_days": 90}
    if len(people) == 1:
        policy = {"owner": people[0], "hints_allowed": True}
        for unfinished in people[0].solo_matches.filter(game=game.name, status="playing"):
            with locked_match(unfinished.id) as writer:
                writer.note("abandoned")
    return start_match(game, sitters, bytes.fromhex(scene.get("seed", "")), **policy).match.id


def start_table(scene):
    from cardhall.tables import actions
    from cardhall.tables.locks import locked_table
    from cardhall.tables.models import Table

    with locked_table(Table.objects.get(code=scene["table"])) as table:
        actions.start(table, bytes.fromhex(scene.get("seed", "")))
    return table.match_id


def has_come(seats, position, deal=99, offered=None, holding=None):
    hands = position.deal.hands
    people = [seat for seat in position.to_act if not seats[seat].bot and holding in (None, len(hands[seat]))]
    moves = (move for seat in people for move in position.legal_moves(seat))
    return position.number >= deal or (offered and any(re.search(offered, move.model_dump_json()) for move in moves))


def set_scene(scene):
    from django.db import transaction
    from django.db.models import F

    from cardhall.accounts.moderation import ban
    from cardhall.matches.models import Match
    from cardhall.matches.writer import locked_match
    from cardhall.players.models import Player
    from cardhall.tables.models import Member, Table
    from tests.daily import crowd
    from tests.factories import play_on
    from tests.ratings.scenes import settle

    if "crowd" in scene:
        return crowd.gather(scene["crowd"])
    if "settle" in scene:
        return settle(Player.objects.get(id=scene["settle"]), scene["mean"])
    if "ban" in scene:
        return ban(Player.objects.get(id=scene["ban"]))
    if "absent_from" in scene:
        hosts = Member.objects.filter(table__code=scene["absent_from"], is_host=True)
        return hosts.update(seen_at=F("seen_at") - timedelta(minutes=2))
    with transaction.atomic():
        match_id = scene.get("match") or (start_table if "table" in scene else start)(scene)
        with locked_match(match_id) as writer:
            for made in scene.get("moves", []):
                by = "bot" if writer.state.seats[made["seat"]].bot else "player"
                writer.play(made["seat"], writer.position.rules.moves.validate_python(made["move"]), by)
        if "play_until" in scene:
            until = partial(has_come, writer.state.seats, **scene["play_until"])
            play_on({"id": match_id}, until, scene.get("level", "medium"))
        matches, tables = Match.objects.filter(id=match_id), Table.objects.filter(match=match_id)
        if "waited" in scene:
            for rows in (matches, tables):
                rows.update(waiting_since=writer.now - timedelta(seconds=scene["waited"]))
        if "host_unseen" in scene:
            matches.update(host_seen_at=(seen_at := writer.now - timedelta(seconds=scene["host_unseen"])))
            Member.objects.filter(table__in=tables, is_host=True).update(seen_at=seen_at)
    return match_id


class Scenes(BaseHTTPRequestHandler):
    def do_POST(self):
        try:
            status, text = 200, str(set_scene(json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
        except Exception:
            status, text = 500, traceback.format_exc()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    if sys.argv[1:]:
        Thread(target=HTTPServer(("127.0.0.1", int(sys.argv[1])), Scenes).serve_forever, daemon=True).start()
        hasty.run(sys.argv[2:])
    set_up()
    from django.db import connection

    for line in sys.stdin:
        print(set_scene(json.loads(line)), flush=True)
        connection.close()  # A server that stops must be the last to have its database open.
