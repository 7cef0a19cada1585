"""Read-only admin pages for matches. The operator may be playing, so they see no more than a watcher does."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from pydantic_core import to_json

from cardhall.games.core.dealing import commitment
from cardhall.games.match.picture import seen_entry
from cardhall.matches import damage, log
from cardhall.matches.models import Match, Seat
from cardhall.matches.refusals import MatchDamaged
from cardhall.matches.state import MatchState, seed_revealing

SECRET = "Secret for now"


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnlyAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    lookups: tuple[str, ...]
    show_full_result_count = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would allow a filter on any column, and `?seed__startswith=` would leak a seed."""
        return lookup in self.lookups


class Seats(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Seat
    fields = ["number", "player", "bot", "away", "hints", "shared", "score", "place"]


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    fields = ["game", "kind", "status", "created_at", "ended_at", "totals", "commitment", "revealed_seed", "entries"]
    inlines = [Seats]
    list_display = ["id", "game", "kind", "status", "deal", "created_at", "is_sound"]
    list_filter = ["status", "damaged"]
    lookups = ("status__exact", "status", "damaged__exact", "damaged", "seats__player")
    actions = ["put_back"]
    search_fields = ["id__startswith"]
    ordering = ["-created_at"]

    def has_put_back_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("matches.change_match")

    @admin.action(description="Put selected damaged matches back, if they now replay", permissions=["put_back"])
    def put_back(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        for match in matches.filter(damaged=True):
            try:
                damage.put_back(match.id)
            except MatchDamaged:
                self.message_user(request, f"{match} still does not replay.", messages.ERROR)
            else:
                self.log_change(request, match, "Put back.")
                self.message_user(request, f"{match} is back.")

    @admin.display(description="Sound", boolean=True)
    def is_sound(self, match: Match) -> bool:
        return not match.damaged

    def commitment(self, match: Match) -> str:
        return commitment(bytes.fromhex(match.seed))

    @admin.display(description="Seed")
    def revealed_seed(self, match: Match) -> str:
        return match.seed if MatchState(match, []).reveal() else SECRET

    @admin.display(description="Log")
    def entries(self, match: Match) -> str:
        # Others are still to play these deals, and the cards played here would give them away.
        if match.reveal_at and timezone.now() < match.reveal_at:
            return SECRET
        seed_revealing.send(Match, match=match)
        try:
            entries = log.entries(match)
        except MatchDamaged:
            return "It cannot be read"
        seen = (seen_entry(entry, entry.seat if match.seed_is_public else None) for entry in entries)
        lines = format_html_join("\n", "{}", ([to_json(entry, exclude_none=True).decode()] for entry in seen))
        return format_html("<pre>{}</pre>", lines)
