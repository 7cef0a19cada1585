"""The Django admin's site settings, and its pages for players and accounts."""

from django.conf import settings
from django.contrib import admin

from cardhall.accounts.admin import people
from cardhall.accounts.admin.login import SignInForm

__all__ = ["people"]

admin.site.site_header = admin.site.site_title = settings.HALL_NAME
admin.site.login_form = SignInForm
