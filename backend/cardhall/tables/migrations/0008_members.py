import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0004_face"),
        ("tables", "0007_fill_history"),
    ]

    operations = [
        migrations.CreateModel(
            name="FormerCode",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(max_length=8, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "public_id",
                    models.UUIDField(help_text="Names them in the API. It is usually that of their first player."),
                ),
                ("name", models.CharField(blank=True, help_text="Told apart from the others'.", max_length=40)),
                (
                    "standing",
                    models.CharField(
                        choices=[
                            ("seated", "Seated"),
                            ("queued", "Queued"),
                            ("watcher", "Watcher"),
                            ("left", "Left"),
                            ("removed", "Removed"),
                        ],
                        default="left",
                        max_length=16,
                    ),
                ),
                ("is_host", models.BooleanField(default=False)),
                ("why_unseated", models.CharField(blank=True, help_text="As in the API's `unseated`.", max_length=16)),
                ("invited", models.BooleanField(default=True, help_text="A former code still lets them in.")),
                ("wins", models.PositiveIntegerField(default=0)),
                (
                    "messages_after",
                    models.BigIntegerField(default=0, help_text="They may read the messages with a greater id."),
                ),
                (
                    "matches_after",
                    models.BigIntegerField(default=0, help_text="Likewise for the rows of the table's history."),
                ),
                (
                    "seen_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, help_text="Their last request or open stream."
                    ),
                ),
                ("queued_at", models.DateTimeField(blank=True, null=True)),
                (
                    "promised_seat",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="An away seat, by a host's link.", null=True
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="message",
            name="key",
            field=models.CharField(
                blank=True, help_text="Chosen by the client, which may send it twice.", max_length=64
            ),
        ),
        migrations.AddField(
            model_name="message",
            name="watching",
            field=models.BooleanField(default=False, help_text="Its writer had no seat."),
        ),
        migrations.AddField(
            model_name="table",
            name="unlisted_after",
            field=models.BigIntegerField(default=0, help_text="The last row of its history when it was unlisted."),
        ),
        migrations.AlterField(
            model_name="chair",
            name="bot",
            field=models.CharField(
                blank=True,
                choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                help_text="Where there is no member.",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="chair",
            name="wins",
            field=models.PositiveIntegerField(default=0, help_text="A bot's. A member keeps their own."),
        ),
        migrations.AddField(
            model_name="formercode",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="former_codes", to="tables.table"
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="muted",
            field=models.ManyToManyField(related_name="muted_by", to="tables.member"),
        ),
        migrations.AddField(
            model_name="member",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="table_memberships", to="players.player"
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="table",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="members", to="tables.table"
            ),
        ),
        migrations.AddField(
            model_name="chair",
            name="member",
            field=models.OneToOneField(
                blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.member"
            ),
        ),
        migrations.AddField(
            model_name="message",
            name="member",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="messages", to="tables.member"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("table", "player"), name="one_member_a_table_and_player"),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("table", "public_id"), name="one_member_a_table_and_id"),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_host", True)), fields=("table",), name="one_host_a_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.CheckConstraint(
                condition=models.Q(("standing__in", ["seated", "queued", "watcher", "left", "removed"])),
                name="member_standing_is_known",
            ),
        ),
    ]
