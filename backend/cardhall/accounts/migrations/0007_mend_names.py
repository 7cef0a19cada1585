from importlib import import_module
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery

NAMED_IN_THE_LOG = [("players", "player"), ("accounts", "account"), ("daily", "attempt")]


def address_waiting_mail(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("accounts", "Account").objects.filter(id=OuterRef("account"))
    apps.get_model("accounts", "Mail").objects.update(address=Subquery(accounts.values("email")))


def refill_skeletons(apps: Any, schema_editor: Any) -> None:
    """The letter m no longer counts as "rn"."""
    apps.get_model("accounts", "Account").objects.update(skeleton=None, folded_skeleton=None)
    import_module("cardhall.accounts.migrations.0003_fill_skeletons").fill_skeletons(apps, schema_editor)


def forget_erased_names(apps: Any, schema_editor: Any) -> None:
    log = apps.get_model("admin", "LogEntry").objects
    for app, model in NAMED_IN_THE_LOG:
        for entry in log.filter(content_type__app_label=app, content_type__model=model):
            if not apps.get_model(app, model).objects.filter(pk=entry.object_id).exists():
                log.filter(id=entry.id).update(object_repr="(deleted)")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_confirmation_and_admin_access"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("daily", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [migrations.RunPython(each) for each in (address_waiting_mail, refill_skeletons, forget_erased_names)]
