from django.db import migrations


class Migration(migrations.Migration):
    """Two tables pass to the `uptime` app, with their rows."""

    dependencies = [("matches", "0012_names_and_next_deal")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[
                migrations.AlterModelTable("Heartbeat", "uptime_uptime"),
                migrations.AlterModelTable("CheckIn", "uptime_checkin"),
            ],
            state_operations=[migrations.DeleteModel("Heartbeat"), migrations.DeleteModel("CheckIn")],
        )
    ]
