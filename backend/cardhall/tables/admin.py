"""Admin pages that show tables, their seats and their seasons, and remove their names."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cardhall.matches.admin import ReadOnly, ReadOnlyAdmin
from cardhall.matches.schemas import names_of
from cardhall.tables.locks import locked_table
from cardhall.tables.models import Chair, Season, Table


class Chairs(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Chair
    fields = ["number", "player", "bot"]
    readonly_fields = ["player"]


class Seasons(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Season
    fields = ["number", "name", "author", "matches"]
    readonly_fields = ["author"]


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    fields = ["code", "name", "author", "game", "status", "match", "turn_seconds", "created_at", "expires_at"]
    readonly_fields = ["author"]
    inlines = [Chairs, Seasons]
    list_display = ["code", "name", "game", "status", "seated", "matches_played", "created_at"]
    list_filter = lookups = ("game",)
    search_fields = ["code", "name", "seasons__name", "chairs__member__name"]
    actions = ["remove_names"]
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return Table.objects.whole()

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tables.change_table")

    @admin.action(description="Remove the names of selected tables and their seasons", permissions=["moderate"])
    def remove_names(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        for found in tables:
            with locked_table(found) as table:
                table.update(name="", named_by=None)
                table.seasons.update(name="", named_by=None)
            self.log_change(request, table, "Removed its names.")
        self.message_user(request, f"Tables without their names: {len(tables)}.")

    def status(self, table: Table) -> str:
        return "playing" if table.match_in_play else "expired" if table.expired else "waiting"

    def seated(self, table: Table) -> str:
        chairs = list(table.chairs.all())
        names = zip(chairs, names_of(chairs), strict=True)
        return ", ".join(f"{chair.bot} bot" if chair.bot else name or "Guest" for chair, name in names)
