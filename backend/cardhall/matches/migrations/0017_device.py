from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0016_orders"),
        ("players", "0006_programs"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="match",
            name="match_kind_is_known",
        ),
        migrations.AddField(
            model_name="match",
            name="take_backs",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="As its player's device counted them."
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="kind",
            field=models.CharField(
                choices=[
                    ("solo", "Solo"),
                    ("table", "Table"),
                    ("daily", "Daily"),
                    ("ladder", "Ladder"),
                    ("device", "Device"),
                ],
                default="solo",
                max_length=16,
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind__in", ["solo", "table", "daily", "ladder", "device"])),
                name="match_kind_is_known",
            ),
        ),
    ]
