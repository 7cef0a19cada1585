"""The operator's pages."""

from django.contrib import admin

from cardhall.accounts.admin import matches, people
from cardhall.accounts.admin.entrance import SignInForm

__all__ = ["matches", "people"]

admin.site.site_header = admin.site.site_title = "Cardhall"
admin.site.login_form = SignInForm
