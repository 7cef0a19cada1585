import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0014_accuracy"),
        ("reviews", "0004_fill_mistakes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Pricing",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="pricing",
                        serialize=False,
                        to="matches.seat",
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(default=django.utils.timezone.now, help_text="When a worker may take it."),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0, help_text="How many have.")),
            ],
        ),
        migrations.AddField(
            model_name="mistake",
            name="kind",
            field=models.CharField(help_text="Empty in a review from before 1.2.", max_length=64, null=True),
        ),
        migrations.AlterField(
            model_name="review",
            name="deals",
            field=models.JSONField(
                default=list, help_text="The first `done` are played out, and any others only priced."
            ),
        ),
    ]
