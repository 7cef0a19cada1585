import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_mail"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="AdminAccess",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("granted_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="account",
            name="confirmed_email",
            field=models.EmailField(
                blank=True, editable=False, help_text="The same, once it is confirmed.", max_length=254
            ),
        ),
        migrations.AddField(
            model_name="mail",
            name="address",
            field=models.EmailField(
                default="", help_text="Nothing is sent if the account has another by then.", max_length=254
            ),
        ),
        migrations.AddField(
            model_name="mail",
            name="kind",
            field=models.CharField(
                choices=[("reset", "Reset"), ("confirmation", "Confirmation")], default="reset", max_length=16
            ),
        ),
        migrations.AlterField(
            model_name="mail",
            name="account",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddConstraint(
            model_name="mail",
            constraint=models.UniqueConstraint(fields=("account", "kind"), name="one_mail_of_a_kind_an_account"),
        ),
        migrations.AddField(
            model_name="adminaccess",
            name="account",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="adminaccess",
            name="session",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="sessions.session"
            ),
        ),
    ]
