"""Checks the tables in the environment's database, and prints each code's table and what is in play."""

import json

from cardhall.cli.setup import set_up


def check(table):
    members, chairs = list(table.members.all()), list(table.chairs.all())
    assert all(bool(chair.member) != bool(chair.bot) for chair in chairs), "A chair has a person or a bot"
    seated = {member for member in members if member.standing == "seated"}
    assert seated == {chair.member for chair in chairs if chair.member}, "Those seated have chairs, and nobody else"
    assert len({member.name for member in seated}) == len(seated), "Those seated can be told apart"
    assert not seated or table.host, "A table with people has a host"
    assert not table.host or table.host.standing != "removed"
    if not (match := table.match_in_play):
        assert not table.members.queue(), "Nobody waits for a deal between matches"
        return
    seats = list(match.seats.all())
    assert all(seat.player or seat.bot for seat in seats), "A seat has a player or a bot"
    assert [(seat.number, seat.bot or seat.player) for seat in seats] == [
        (chair.number, chair.bot or chair.player) for chair in chairs
    ], "The chairs follow the seats"
    assert all(seat.bot or seat.name == chair.shown_name for seat, chair in zip(seats, chairs, strict=True))
    assert match.host == getattr(table.chair_of(table.host), "number", None), "The table and its match have one host"
    assert match.newcomer_waiting or not table.members.queue(), "A match knows that someone waits"


if __name__ == "__main__":
    set_up()
    from django.db import transaction

    from cardhall.matches.models import Match, Seat
    from cardhall.tables.locks import lock
    from cardhall.tables.models import FormerCode, Table

    for found in Table.objects.all():
        # Bots and clocks may still be at work.
        with transaction.atomic():
            check(lock(found))
    codes = dict([*Table.objects.values_list("code", "id"), *FormerCode.objects.values_list("code", "table")])
    seats = list(Seat.objects.filter(match__status="playing", bot="").values_list("match", "number", "player"))
    in_play = list(Match.objects.filter(status="playing").values_list("id", flat=True))
    print(json.dumps({"tables": codes, "seats": seats, "in_play": in_play}, default=str))
