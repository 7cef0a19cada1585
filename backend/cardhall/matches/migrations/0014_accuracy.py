from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0013_hand_over_uptime"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="accuracy",
            field=models.FloatField(blank=True, help_text="Of its player's own choices. It is stored once.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="priced_choices",
            field=models.PositiveIntegerField(
                blank=True, help_text="How many choices the accuracy is of. Empty until that is worked out.", null=True
            ),
        ),
    ]
