import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0009_fill_members")]

    operations = [
        migrations.DeleteModel(name="Watcher"),
        migrations.RemoveConstraint(model_name="chair", name="one_chair_a_player"),
        migrations.RemoveField(model_name="chair", name="player"),
        migrations.RemoveField(model_name="message", name="player"),
        migrations.RemoveField(model_name="table", name="host_number"),
        migrations.RemoveField(model_name="table", name="host_seen_at"),
        migrations.RemoveField(model_name="table", name="removed"),
        migrations.AlterField(
            model_name="message",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="messages", to="tables.member"
            ),
        ),
    ]
