from django.apps.registry import Apps
from django.db import migrations


def forget_reviews(apps: Apps, _: object) -> None:
    """They called mistakes that no play-out had confirmed. A review is worked out again when it is next asked for."""
    apps.get_model("reviews", "Review").objects.filter(seat__game="liverpool").delete()


class Migration(migrations.Migration):
    dependencies = [("reviews", "0001_initial")]

    operations = [migrations.RunPython(forget_reviews, migrations.RunPython.noop)]
