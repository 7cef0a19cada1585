from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError

from cardhall.accounts.passwords import refuse_banned
from cardhall.lib.problems import Problem


class SignInForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        try:
            return super().clean()
        except Problem as refusal:
            raise ValidationError(refusal.detail, code=refusal.code) from None

    def confirm_login_allowed(self, user: Any) -> None:
        refuse_banned(user)
        super().confirm_login_allowed(user)
