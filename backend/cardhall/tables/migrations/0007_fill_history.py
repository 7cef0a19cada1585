from django.apps.registry import Apps
from django.db import migrations


def fill_history(apps: Apps, _: object) -> None:
    """Until now only a match's `origin` said where it was played."""
    TableMatch = apps.get_model("tables", "TableMatch")
    tables = dict(apps.get_model("tables", "Table").objects.values_list("code", "id"))
    matches = apps.get_model("matches", "Match").objects.filter(kind="table").order_by("created_at")
    TableMatch.objects.bulk_create(
        (
            TableMatch(table_id=tables[code], match_id=id)
            for id, code in matches.values_list("id", "origin")
            if code in tables
        ),
        batch_size=1000,
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [("tables", "0006_history")]

    operations = [migrations.RunPython(fill_history, migrations.RunPython.noop)]
