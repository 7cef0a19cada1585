import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0012_names_and_next_deal"),
        ("players", "0005_erased_ban"),
        ("push", "0001_initial"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="subscription",
            name="session",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="sessions.session"
            ),
        ),
        migrations.AddField(
            model_name="subscription",
            name="token",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.token"
            ),
        ),
        migrations.CreateModel(
            name="Notification",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("news", models.CharField(max_length=8)),
                (
                    "wait",
                    models.DateTimeField(help_text="The `waiting_since` of the turn that it tells of.", null=True),
                ),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now, help_text="When a worker may try.")),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "seat",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="matches.seat"),
                ),
                (
                    "subscription",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notifications",
                        to="push.subscription",
                    ),
                ),
            ],
        ),
    ]
