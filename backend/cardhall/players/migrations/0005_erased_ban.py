import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0004_face"),
    ]

    operations = [
        migrations.CreateModel(
            name="ErasedBan",
            fields=[
                (
                    "identity",
                    models.CharField(
                        help_text="The guest's id, or the account's.", max_length=36, primary_key=True, serialize=False
                    ),
                ),
                ("erased_on", models.DateField(default=django.utils.timezone.localdate)),
            ],
        ),
    ]
