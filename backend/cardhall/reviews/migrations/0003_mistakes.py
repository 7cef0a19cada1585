import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("reviews", "0002_judge_liverpool_again"),
    ]

    operations = [
        migrations.AddField(
            model_name="review",
            name="loss",
            field=models.FloatField(help_text="Once finished: what its player's own mistakes cost, a deal.", null=True),
        ),
        migrations.CreateModel(
            name="Mistake",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seq", models.PositiveIntegerField()),
                ("deal", models.PositiveSmallIntegerField()),
                ("cost", models.FloatField(null=True)),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="Empty once it is learned.", null=True
                    ),
                ),
                (
                    "to_solve",
                    models.PositiveSmallIntegerField(default=1, help_text="How many more times, until it is learned."),
                ),
                ("tries", models.PositiveIntegerField(default=0)),
                ("misses", models.PositiveIntegerField(default=0)),
                ("tried_at", models.DateTimeField(null=True)),
                (
                    "review",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mistakes",
                        to="reviews.review",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("review", "seq"), name="one_mistake_a_seq")],
            },
        ),
    ]
