"""The operator's pages."""

from django.conf import settings
from django.contrib import admin

from cardhall.accounts.admin import people
from cardhall.accounts.admin.entrance import SignInForm

__all__ = ["people"]

admin.site.site_header = admin.site.site_title = settings.HALL_NAME
admin.site.login_form = SignInForm
