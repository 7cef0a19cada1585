"""Matches and their logs, to read. The operator may be at the table, and sees no more than a watcher."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from pydantic_core import to_json

from cardhall.games.dealing import commitment
from cardhall.games.picture import seen_entry
from cardhall.matches import log
from cardhall.matches.models import Match, Seat

SECRET = "Secret for now"


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Seats(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Seat
    fields = ["number", "player", "bot", "away", "hints", "shared", "score", "place"]


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    fields = ["game", "kind", "status", "created_at", "ended_at", "totals", "commitment", "revealed_seed", "entries"]
    inlines = [Seats]
    list_display = ["id", "game", "kind", "status", "deal", "created_at"]
    list_filter = ["status"]
    search_fields = ["id__startswith"]
    ordering = ["-created_at"]
    show_full_result_count = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter on any column, and `?seed__startswith=` would spell out a seed."""
        return lookup in ("status__exact", "status", "seats__player")

    def commitment(self, match: Match) -> str:
        return commitment(bytes.fromhex(match.seed))

    @admin.display(description="Seed")
    def revealed_seed(self, match: Match) -> str:
        return match.seed if match.seed_is_public else SECRET

    @admin.display(description="Log")
    def entries(self, match: Match) -> str:
        # Others are still to play these deals, and the cards played here would give them away.
        if match.reveal_at and timezone.now() < match.reveal_at:
            return SECRET
        seen = (seen_entry(entry, entry.seat if match.seed_is_public else None) for entry in log.entries(match))
        lines = format_html_join("\n", "{}", ([to_json(entry, exclude_none=True).decode()] for entry in seen))
        return format_html("<pre>{}</pre>", lines)
