from typing import Any

from django.apps.registry import Apps
from django.db import migrations

BOT_NAMES = ("Dov", "Ada", "Bo", "Cleo", "Eli", "Fern")
MOST_POINTS = 100


def fill_seasons(apps: Apps, _: object) -> None:
    """Each table's tally becomes its first season. The wins are the tally's, and the points come from its matches."""
    for table in apps.get_model("tables", "Table").objects.iterator(100):
        rows = table.history.filter(match__status="finished", match__damaged=False).order_by("id")
        played = [(row.id, list(row.match.seats.all())) for row in rows.prefetch_related("match__seats")]
        season = table.seasons.create(started_at=table.created_at, matches=len(played))
        for member in table.members.all():
            enter(season, played, member.wins, {"player_id": member.player_id}, member=member)
        for chair in table.chairs.filter(member=None):
            sitter = {"number": chair.number, "bot": chair.bot, "left": False}
            enter(season, played, chair.wins, sitter, bot=chair.bot, bot_name=BOT_NAMES[chair.number])


def enter(season: Any, played: list[tuple[int, list[Any]]], wins: int, sitter: dict[str, Any], **who: Any) -> None:
    earned, won, last_match = [], 0, 0
    for number, (row, seats) in enumerate(played, 1):
        for seat in seats:
            if seat.credited and all(getattr(seat, name) == value for name, value in sitter.items()):
                places = [each.place for each in seats]
                beaten = sum(place > seat.place for place in places) + (places.count(seat.place) - 1) / 2
                earned.append([number, round(MOST_POINTS * beaten / (len(seats) - 1))])
                won, last_match = won + (seat.place == 1), row
    # A win whose match is not in the history, as after a change of browser, still counts.
    unrecorded = max(0, wins - won)
    if matches := len(earned) + unrecorded:
        earned.insert(0, [0, unrecorded * MOST_POINTS])
        season.entrants.create(**who, earned=earned, wins=wins, matches=matches, last_match=last_match)


class Migration(migrations.Migration):
    dependencies = [("matches", "0016_orders"), ("tables", "0013_seasons")]

    operations = [migrations.RunPython(fill_seasons)]
