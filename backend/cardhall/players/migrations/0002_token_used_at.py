from datetime import UTC, datetime, time
from typing import Any

from django.db import migrations, models
from django.utils import timezone


def date_to_time(apps: Any, schema_editor: Any) -> None:
    """Only the date was kept. Its noon has that date in most time zones."""
    for token in apps.get_model("players", "Token").objects.filter(used_on__isnull=False).iterator():
        noon = datetime.combine(token.used_on, time(12), UTC)
        token.used_at = max(token.created_at, min(noon, timezone.now()))
        token.save(update_fields=["used_at"])


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="token",
            name="used_at",
            field=models.DateTimeField(blank=True, help_text="To the quarter hour.", null=True),
        ),
        migrations.RunPython(date_to_time),
    ]
