"""The admin's login form, and its pages that rename, ban and delete players, and set passwords and permissions."""

from typing import Any

from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from cardhall.accounts.erasure import erase
from cardhall.accounts.models import Account
from cardhall.accounts.moderation import ban, lift_ban, rename
from cardhall.accounts.passwords import refuse_banned
from cardhall.accounts.refusals import UsernameTaken
from cardhall.accounts.usernames import clean_username
from cardhall.lib.problems import Problem
from cardhall.players.callers import player_of
from cardhall.players.models import Player


class SignInForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        try:
            return super().clean()
        except Problem as refusal:
            raise ValidationError(refusal.detail, code=refusal.code) from None

    def confirm_login_allowed(self, user: Any) -> None:
        refuse_banned(user)
        super().confirm_login_allowed(user)


admin.site.site_header = admin.site.site_title = settings.HALL_NAME
admin.site.login_form = SignInForm
# An account's only email address is a field of the account, so allauth's own page for addresses is not needed.
admin.site.unregister(EmailAddress)


class PlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_name(self) -> str:
        name, player = self.cleaned_data["name"], self.instance
        if not player.user:
            return clean_username(name) if name else ""
        name = clean_username(name)
        if name != player.name and Account.objects.named_like(name).exclude(id=player.user_id).exists():
            raise ValidationError(UsernameTaken.detail)
        return name


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = PlayerForm
    fields = ["name", "banned", "user", "owner", "created_at", "seen_on", "matches"]
    readonly_fields = ["user", "owner", "created_at", "seen_on", "matches"]
    list_display = ["__str__", "user", "banned", "seen_on"]
    list_filter = ["banned", ("user", admin.EmptyFieldListFilter)]
    list_select_related = ["user"]
    search_fields = ["name", "user__folded"]
    ordering = ["-created_at"]
    actions = ["ban_players"]

    def matches(self, player: Player) -> str:
        listing = reverse("admin:matches_match_changelist")
        return format_html('<a href="{}?seats__player={}">{}</a>', listing, player.id, player.seats.count())

    @admin.action(description="Ban selected players", permissions=["change"])
    def ban_players(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        chosen = list(players.exclude(user=request.user.pk))
        for player in chosen:
            ban(player)
            self.log_change(request, player, "Banned.")
        self.message_user(request, f"Banned: {len(chosen)}.")

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> Any:
        """A ban also blocks access to the admin, so operators cannot ban themselves."""
        return [*self.readonly_fields, *(["banned"] if obj and obj.user == request.user else [])]

    def save_model(self, request: HttpRequest, obj: Player, form: PlayerForm, change: bool) -> None:
        if "name" in form.changed_data:
            rename(obj, obj.name, everywhere=True)
        if "banned" in form.changed_data:
            (ban if obj.banned else lift_ban)(obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [f"{player}, with their account, tokens, programs and solo matches" for player in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        erase(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            erase(player)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


class NewAccountForm(AdminUserCreationForm):
    def clean_username(self) -> str:
        name = clean_username(self.cleaned_data["username"])
        if Account.objects.named_like(name).exists():
            raise ValidationError(UsernameTaken.detail)
        return name


@admin.register(Account)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    add_form = NewAccountForm
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2"]})]
    fieldsets = [
        (None, {"fields": ["username", "player", "password", "email", "created_at", "last_login"]}),
        ("Rights", {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]
    readonly_fields = ["username", "player", "created_at", "last_login"]
    list_display = ["username", "email", "is_staff", "created_at"]
    list_filter = ["is_staff"]
    search_fields = ["username", "folded", "email"]

    def get_readonly_fields(self, request: HttpRequest, obj: Account | None = None) -> Any:
        return self.readonly_fields if obj else []

    def save_model(self, request: HttpRequest, obj: Account, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        player_of(obj)

    def has_delete_permission(self, request: HttpRequest, obj: Account | None = None) -> bool:
        """An account is deleted only by deleting its player."""
        return False
