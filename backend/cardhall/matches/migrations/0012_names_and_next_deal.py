from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0011_lobby_and_watchers"),
    ]

    operations = [
        migrations.RenameField(model_name="handover", old_name="bot_name", new_name="name"),
        migrations.AddField(
            model_name="match",
            name="newcomer_waiting",
            field=models.BooleanField(default=False, help_text="Someone is promised a seat at the next deal."),
        ),
        migrations.AddField(
            model_name="match",
            name="next_turn_seconds",
            field=models.PositiveIntegerField(blank=True, help_text="A shorter clock, from next deal.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="removed_turn_seconds",
            field=models.PositiveIntegerField(
                blank=True, help_text="A clock that was removed in this deal. No stand-in comes sooner.", null=True
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="first_deal",
            field=models.PositiveSmallIntegerField(default=0, help_text="Its player may not see earlier hands."),
        ),
        migrations.AddField(
            model_name="seat",
            name="name",
            field=models.CharField(blank=True, help_text="Its player's name at the table, if any.", max_length=40),
        ),
        migrations.AddField(
            model_name="seat",
            name="repeat",
            field=models.BooleanField(default=False, help_text="Its player has another match with the same deals."),
        ),
        migrations.AlterField(
            model_name="handover",
            name="name",
            field=models.CharField(blank=True, help_text="Theirs at the table, or a bot's.", max_length=40),
        ),
        migrations.AlterField(
            model_name="handover",
            name="seq",
            field=models.PositiveIntegerField(
                help_text="Its entry, unless the person only changed browser.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="host",
            field=models.PositiveSmallIntegerField(
                blank=True, help_text="The host's seat, if they have one.", null=True
            ),
        ),
    ]
