from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_reset_mail")]

    operations = [migrations.RenameModel("ResetMail", "Mail")]
