from typing import Any

from django.db import migrations

from cardhall.players.names import skeleton


def fill_skeletons(apps: Any, schema_editor: Any) -> None:
    """Accounts that already look alike all stay. The oldest holds the skeleton, which keeps out any more."""
    taken = set()
    for account in apps.get_model("accounts", "Account").objects.order_by("id").iterator():
        for field, name in (("skeleton", account.username), ("folded_skeleton", account.folded)):
            if (key := (field, skeleton(name))) not in taken:
                taken.add(key)
                setattr(account, *key)
        account.save(update_fields=["skeleton", "folded_skeleton"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_skeletons_and_transfer_codes")]

    operations = [migrations.RunPython(fill_skeletons)]
