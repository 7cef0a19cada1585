import secrets
from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.utils import timezone

from cardhall.players.names import told_apart

CODE_LETTERS, CODE_LENGTH = "CDFHJKMNPRTWXY3479", 8


def fill_members(apps: Apps, _: object) -> None:
    """Until now a person was a chair, a watcher, a removal or a message's writer, and could be several at once."""
    Member = apps.get_model("tables", "Member")
    for table in apps.get_model("tables", "Table").objects.select_related("match").iterator(100):
        match = table.match if table.match and table.match.status == "playing" else None
        if match:
            give_empty_seats_to_bots(table, match)
        last_listed = table.history.filter(match__listed=True).order_by("id").last()
        table.unlisted_after = last_listed.id if last_listed else 0
        last_over = table.history.exclude(match__status="playing").order_by("id").last()
        hidden = last_over.id if table.listed and last_over else table.unlisted_after
        # Its code was in the lobby, and was not replaced when it was unlisted.
        exposed = last_listed is not None and not table.listed

        people: dict[Any, dict[str, Any]] = {}
        for player, values in standings(apps, table, match):
            people.setdefault(player, values)
        for player, name in zip(people, told_apart(tuple(player.name for player in people)), strict=True):
            values = {"seen_at": table.host_seen_at, "matches_after": hidden, **people[player]}
            if exposed and values["standing"] == "watcher":
                values |= {"standing": "left", "why_unseated": "new_code"}
            invited = values["standing"] in ("seated", "queued", "watcher")
            member = Member.objects.create(
                table=table, player=player, public_id=player.id, name=name, invited=invited, **values
            )
            table.chairs.filter(player=player).update(member=member, wins=0)
            table.messages.filter(player=player).update(member=member, watching=member.standing == "watcher")
            if match:
                match.seats.filter(player=player).update(name=name)
        if match and table.members.filter(standing="queued").exists():
            match.newcomer_waiting = True
            match.save(update_fields=["newcomer_waiting"])
        if exposed:
            table.former_codes.create(code=table.code)
            table.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        table.save()


def standings(apps: Apps, table: Any, match: Any) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each player with a standing. Where one has several, the first holds."""
    chairs = list(table.chairs.exclude(player=None).order_by("number"))
    host = min(chairs, key=lambda chair: chair.number < table.host_number, default=None)
    for chair in chairs:
        yield chair.player, {"standing": "seated", "is_host": chair == host, "wins": chair.wins}
    for player in table.removed.all():
        yield player, {"standing": "removed", "why_unseated": "removed"}
    gone = dict(former_sitters(apps, match)) if match else {}
    goes_on = match and match.seats.filter(bot="", away=False).exists()
    for watcher in table.watchers.order_by("id"):
        queued = {"standing": "queued", "queued_at": watcher.queued_at} if watcher.queued_at and goes_on else {}
        why = gone.get(watcher.player, "")
        yield watcher.player, {"standing": "watcher", "seen_at": watcher.seen_at, "why_unseated": why, **queued}
    for player, why in gone.items():
        yield player, {"standing": "left", "why_unseated": why}
    for message in table.messages.select_related("player").order_by("id"):
        yield message.player, {"standing": "left"}


def former_sitters(apps: Apps, match: Any) -> Iterator[tuple[Any, str]]:
    handovers = apps.get_model("matches", "Handover").objects.filter(seat__match=match, seq__isnull=False)
    for handover in handovers.exclude(player=None):
        changes = match.moves.filter(seat=handover.seat.number, kind__startswith="seat_", seq__lt=handover.seq)
        last = changes.order_by("seq").last()
        yield handover.player, "left" if last and last.kind == "seat_left" else "moved"
    for seat in match.seats.filter(left=True).exclude(player=None):
        yield seat.player, "left"


def give_empty_seats_to_bots(table: Any, match: Any) -> None:
    """A guest who was erased as they took over a seat could leave it with nobody, and the match unable to end."""
    for seat in match.seats.filter(player=None, bot=""):
        seat.bot, seat.left, seat.away = "medium", True, False
        seat.save()
        table.chairs.update_or_create(number=seat.number, defaults={"bot": "medium", "player": None})
        match.due_at = timezone.now()
        match.save(update_fields=["due_at"])


class Migration(migrations.Migration):
    dependencies = [("matches", "0012_names_and_next_deal"), ("tables", "0008_members")]

    operations = [migrations.RunPython(fill_members)]
