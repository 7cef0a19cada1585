import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    """The tables exist already, since `matches` made them."""

    dependencies = [("matches", "0013_hand_over_uptime")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Uptime",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("at", models.DateTimeField()),
                        ("next_at", models.DateTimeField(help_text="When the next is due.")),
                        (
                            "settled_at",
                            models.DateTimeField(
                                default=django.utils.timezone.now, help_text="The time as far as it can be believed."
                            ),
                        ),
                    ],
                ),
                migrations.CreateModel(
                    name="CheckIn",
                    fields=[
                        ("name", models.CharField(max_length=32, primary_key=True, serialize=False)),
                        ("at", models.DateTimeField()),
                    ],
                ),
            ]
        )
    ]
