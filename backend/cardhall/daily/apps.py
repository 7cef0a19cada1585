from django.apps import AppConfig
from django.db.models.signals import pre_delete


class DailyConfig(AppConfig):
    name = "cardhall.daily"

    def ready(self) -> None:
        from cardhall.daily import attempts, leaderboard
        from cardhall.matches.state import seed_revealing
        from cardhall.matches.writer import match_ended

        match_ended.connect(attempts.score_from_log)
        seed_revealing.connect(attempts.reveal_daily)
        pre_delete.connect(leaderboard.unlist_deleted, sender=self.get_model("Attempt"))
