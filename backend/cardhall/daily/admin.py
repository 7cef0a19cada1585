"""Admin pages for striking leaderboard entries. The operator may be playing too, so seeds stay secret here."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cardhall.daily import days, leaderboard
from cardhall.daily.models import Attempt, Daily
from cardhall.matches.admin import ReadOnlyAdmin


class Listing(ReadOnlyAdmin):
    """Nothing is added or edited by hand, since scores come only from the log."""

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Allows the change list's actions, but no change form."""
        return obj is None and admin.ModelAdmin.has_change_permission(self, request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.removesuffix("__exact").removesuffix("__gte").removesuffix("__lt") in self.lookups


@admin.register(Daily)
class DailyAdmin(Listing):
    fields = ["game", "date", "commitment", "revealed_seed", "rules_version", "medium_version"]
    readonly_fields = ["commitment", "revealed_seed"]
    list_display = ["date", "game", "commitment"]
    list_filter = lookups = ("game", "date")
    ordering = ["-date", "game"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Daily]:
        return Daily.objects.filter(date__lte=days.today())

    @admin.display(description="Seed")
    def revealed_seed(self, daily: Daily) -> str:
        return daily.seed if daily.reveal() else "Secret until the close"


@admin.register(Attempt)
class AttemptAdmin(Listing):
    fields = ["daily", "player", "match", "score", "accuracy", "by_token", "previewed", "listed", "struck"]
    list_display = ["player", "daily", "score", "accuracy", "by_token", "previewed", "listed", "struck"]
    list_filter = lookups = ("daily__game", "daily__date", "listed", "struck", "by_token")
    list_select_related = ["daily", "player"]
    search_fields = ["player__name"]
    ordering = ["-daily__date", "daily__game", "-listed", "sort_key"]
    actions = ["strike", "restore"]

    @admin.action(description="Strike selected entries off the leaderboard", permissions=["change"])
    def strike(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        self.mark(request, attempts, struck=True)

    @admin.action(description="Restore selected entries", permissions=["change"])
    def restore(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        self.mark(request, attempts, struck=False)

    def mark(self, request: HttpRequest, attempts: QuerySet[Attempt], struck: bool) -> None:
        chosen, done = list(attempts), "Struck" if struck else "Restored"
        leaderboard.amend(Attempt.objects.filter(id__in=[attempt.id for attempt in chosen]), struck=struck)
        for attempt in chosen:
            self.log_change(request, attempt, f"{done}.")
        self.message_user(request, f"{done}: {len(chosen)}.")
