from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("players", "0002_token_used_at")]

    operations = [migrations.RemoveField(model_name="token", name="used_on")]
