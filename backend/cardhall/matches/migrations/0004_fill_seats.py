from typing import Any

from django.db import migrations
from django.db.models import Count, Q


def fill_seats(apps: Any, schema_editor: Any) -> None:
    """Who left, who took over and whose play a result was are all in the log."""
    Seat, Move, Handover = (apps.get_model("matches", name) for name in ("Seat", "Move", "Handover"))
    for entry in Move.objects.filter(kind__in=["seat_left", "seat_given"]).order_by("seq").iterator():
        seat = Seat.objects.get(match_id=entry.match_id, number=entry.seat)
        if entry.kind == "seat_left":
            seat.left, seat.credited = True, False
        else:
            seat.since = entry.seq
            Handover.objects.create(seat=seat, seq=entry.seq)
        seat.save()
    for seat in Seat.objects.filter(match__host__isnull=False, status="finished", bot="").iterator():
        counts = Move.objects.filter(match_id=seat.match_id, seat=seat.number, kind="move").aggregate(
            own=Count("id", filter=Q(by__in=["player", "token"], seq__gt=seat.since)), all=Count("id")
        )
        if 2 * counts["own"] < counts["all"]:
            Seat.objects.filter(id=seat.id).update(credited=False)


def start_heartbeat(apps: Any, schema_editor: Any) -> None:
    """The old server was last known to be up at its last entry. The time since is charged to no clock."""
    if last := apps.get_model("matches", "Move").objects.order_by("id").last():
        apps.get_model("matches", "Heartbeat").objects.create(id=1, at=last.at, next_at=last.at)


class Migration(migrations.Migration):
    dependencies = [("matches", "0003_hosts_and_handovers")]

    operations = [migrations.RunPython(fill_seats), migrations.RunPython(start_heartbeat)]
