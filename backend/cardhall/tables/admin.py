"""Read-only admin pages for tables and their seats."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cardhall.matches.admin import ReadOnly, ReadOnlyAdmin
from cardhall.matches.schemas import names_of
from cardhall.tables.models import Chair, Table


class Chairs(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Chair
    fields = ["number", "player", "bot"]
    readonly_fields = ["player"]


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    fields = ["code", "name", "game", "status", "match", "matches_played", "turn_seconds", "created_at", "expires_at"]
    inlines = [Chairs]
    list_display = ["code", "game", "status", "seated", "matches_played", "created_at"]
    list_filter = lookups = ("game",)
    search_fields = ["code", "chairs__member__name"]
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return Table.objects.whole()

    def status(self, table: Table) -> str:
        return "playing" if table.match_in_play else "expired" if table.expired else "waiting"

    def seated(self, table: Table) -> str:
        chairs = list(table.chairs.all())
        names = zip(chairs, names_of(chairs), strict=True)
        return ", ".join(f"{chair.bot} bot" if chair.bot else name or "Guest" for chair, name in names)
