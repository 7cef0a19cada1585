from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "cardhall.tables"

    def ready(self) -> None:
        from cardhall.matches.writing import seating_changed
        from cardhall.tables.following import follow_match

        seating_changed.connect(follow_match)
