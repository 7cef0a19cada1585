from datetime import timedelta

from cardhall.matches import seats
from cardhall.matches.writer import locked_match
from cardhall.tables.models import Table
from tests.people import ok


def gather(host, *friends, game="sevens", **more):
    path = f"/tables/{ok(host.post('/tables', json={'game': game, **more}), 201)['code']}"
    for friend in friends:
        ok(friend.post(f"{path}/join", json={}))
    return path


def start(host, table, seats=4):
    for _ in range(seats - len(ok(host.get(table))["seats"])):
        ok(host.post(f"{table}/bots", json={"level": "easy"}))
    return {"id": ok(host.post(f"{table}/start", json={}))["match_id"]}


def sitters(table):
    return {seat["number"]: seat["bot"] or seat["name"] for seat in table["seats"]}


def go_away(match, number):
    with locked_match(match["id"]) as writer:
        seats.go_away(writer, writer.state.seats[number])


def let_pass(days):
    for table in Table.objects.all():
        table.expires_at -= timedelta(days=days)
        table.save()


def next_event(events, name, such_that=lambda data: True):
    return next(event.data for event in events if event.name == name and such_that(event.data))
