from django.apps import AppConfig
from django.db.models.signals import pre_delete


class RatingsConfig(AppConfig):
    name = "cardhall.ratings"

    def ready(self) -> None:
        from cardhall.matches.actions import match_started
        from cardhall.matches.writer import match_ended
        from cardhall.ratings import ladder, results

        match_started.connect(results.enter_players)
        match_ended.connect(results.enqueue)
        pre_delete.connect(ladder.unlist_deleted, sender=self.get_model("Rating"))
