import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0005_mark_repeats"),
        ("matches", "0014_accuracy"),
        ("players", "0005_erased_ban"),
    ]

    operations = [
        migrations.CreateModel(
            name="AccuracyTally",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("by_token", models.BooleanField()),
                (
                    "tenths",
                    models.SmallIntegerField(help_text="Ten times the accuracy, or -1 for those that have none."),
                ),
                ("entries", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="total",
            name="one_total_a_player_and_contest",
        ),
        migrations.RemoveIndex(
            model_name="total",
            name="standings",
        ),
        migrations.AddField(
            model_name="attempt",
            name="accuracy",
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="attempt",
            name="accuracy_key",
            field=models.BigIntegerField(blank=True, help_text="The same by accuracy.", null=True),
        ),
        migrations.AddField(
            model_name="attempt",
            name="in_circles",
            field=models.BooleanField(default=False, help_text="Whether it is on its player's circles' boards."),
        ),
        migrations.AddField(
            model_name="attempt",
            name="previewed",
            field=models.BooleanField(default=False, help_text="Played in a browser that had shown another attempt."),
        ),
        migrations.AddField(
            model_name="attempt",
            name="priced",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="daily",
            name="stars_by_accuracy",
            field=models.BooleanField(default=True, help_text="False if it was made before release 1.2."),
        ),
        migrations.AddField(
            model_name="total",
            name="in_circles",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="total",
            name="listed",
            field=models.BooleanField(
                default=True, help_text="Whether it is in the global standings, and the tallies."
            ),
        ),
        migrations.AlterField(
            model_name="daily",
            name="benchmarks",
            field=models.JSONField(blank=True, help_text="Each level's score, deals and accuracy.", null=True),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("listed", True)), fields=["daily", "accuracy_key"], name="accuracy_of_all_clients"
            ),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("by_token", False), ("listed", True)),
                fields=["daily", "accuracy_key"],
                name="accuracy_board",
            ),
        ),
        migrations.AddIndex(
            model_name="total",
            index=models.Index(condition=models.Q(("listed", True)), fields=["contest", "sort_key"], name="standings"),
        ),
        migrations.AddConstraint(
            model_name="total",
            constraint=models.UniqueConstraint(
                fields=("player", "contest", "listed"), name="one_total_a_player_and_field"
            ),
        ),
        migrations.AddField(
            model_name="accuracytally",
            name="daily",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="accuracy_tallies",
                to="daily.daily",
            ),
        ),
        migrations.AddConstraint(
            model_name="accuracytally",
            constraint=models.UniqueConstraint(fields=("daily", "by_token", "tenths"), name="one_tally_an_accuracy"),
        ),
    ]
