"""`cardhall bot`: plays any arena player on a hall's ladder of programs."""

import os
import sys
import time
from argparse import ArgumentParser, Namespace, _SubParsersAction
from itertools import count, islice

from cardhall.cli.arena import positive
from cardhall.cli.arena_runner import outside_player
from cardhall.cli.client import Client, Refused
from cardhall.cli.failure import Failure
from cardhall.games.arena.outsiders import Json, OutsideBot, as_outside_bot, ask
from cardhall.games.arena.playing import BotError
from cardhall.games.registry import PACKAGES, load_game

MOVE_SECONDS = 10
RATING_SECONDS = 20


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser("bot", help="play on a hall's ladder, with a program's token in CARDHALL_TOKEN")
    parser.add_argument("game", metavar="GAME", choices=PACKAGES, help=", ".join(PACKAGES))
    parser.add_argument("player", metavar="PLAYER", help="a level such as hard, module:function or exec:COMMAND")
    parser.add_argument("--url", required=True, help="the hall's address, such as http://localhost:8000")
    parser.add_argument("--matches", type=positive, metavar="N", help="how many to play (default: until stopped)")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    game, name = load_game(arguments.game), arguments.player
    bot = as_outside_bot(game, name) if name in game.bots.by_name else outside_player(game, name, 0, MOVE_SECONDS)
    if not (token := os.environ.get("CARDHALL_TOKEN", "").strip()):
        raise Failure("set CARDHALL_TOKEN to the token of a program, which you can make on the hall's account page")
    client = Client(arguments.url, token)
    me = client.get("me")  # This proves the address at once, so that a restart during a long poll is waited out.
    for number in islice(count(1), arguments.matches):
        while not (match := client.call("POST", f"ladders/{game.name}/seek")):
            pass
        if number == 1:
            print(f"Playing as {me['name']}. Its replays are at {client.url}/programs/{me['id']}", file=sys.stderr)
        try:
            match = play(client, bot, match)
        except BotError as error:
            client.call("POST", f"matches/{match['id']}/leave")
            raise Failure(f"in match {match['id']}, which Easy now finishes, {name} {error}") from None
        print(f"{number}. {outcome(match)}. {rating(client, match)}", flush=True)


def play(client: Client, bot: OutsideBot, match: Json) -> Json:
    """Returns the match once it is over, or once Easy has taken the seat for good."""
    path, log = f"matches/{match['id']}", list[Json]()
    while match["status"] == "playing" and match["seat"] is not None:
        if not match["legal_moves"]:
            match = client.get(f"{path}/turn")
            continue
        log = log_of(client, match, log)
        move = ask(bot, match, list(log), load_game(match["game"]).rules).model_dump(mode="json")
        try:
            match = client.call("POST", f"{path}/moves", {"step": match["step"], "move": move}) or match
        except Refused as refusal:
            if refusal.status == 422:
                raise BotError(f"played an illegal move, {move}: {refusal.detail}") from None
            if refusal.code not in ("stale_step", "not_your_turn", "left_match"):
                raise
            match = client.get(path)
    return match


def log_of(client: Client, match: Json, known: list[Json]) -> list[Json]:
    """Returns the deal's entries up to the match's last, and fetches only those that are new."""
    log = [entry for entry in known if entry["deal"] == match["deal"] and entry["seq"] <= match["seq"]]
    while (last := log[-1]["seq"] if log else 0) < match["seq"]:
        page = client.get(f"matches/{match['id']}/log?deal={match['deal']}&after={last}")["results"]
        if not page:
            break  # The server has been restored to an earlier moment, and will refuse the move.
        log += [entry for entry in page if entry["seq"] <= match["seq"]]
    return log


def outcome(match: Json) -> str:
    if (seat := match["seat"]) is None or match["seats"][seat]["left"]:
        return "Out of time twice, so Easy took over"
    if not match["places"]:
        return "The match was set aside"
    others = ", ".join(
        (each["bot"] or "").title() or each["name"] for at, each in enumerate(match["seats"]) if at != seat
    )
    return f"Place {match['places'][seat]} with {match['totals'][seat]} against {others}"


def rating(client: Client, match: Json) -> str:
    for _ in range(RATING_SECONDS * 2 if match["status"] == "finished" else 0):
        if change := client.call("GET", f"matches/{match['id']}/rating"):
            moved, note = change["rating"] - change["before"], ", provisional" if change["provisional"] else ""
            return f"Rating {change['rating']} +/- {change['margin']} ({moved:+}{note})"
        time.sleep(0.5)
    return "It has not been rated yet"
