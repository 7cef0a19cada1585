from django.apps import AppConfig
from django.db.models.signals import pre_delete


class DailyConfig(AppConfig):
    name = "cardhall.daily"

    def ready(self) -> None:
        from cardhall.daily import attempts, leaderboard, previews
        from cardhall.matches.state import seed_revealing
        from cardhall.matches.views.access import match_shown
        from cardhall.matches.writer import match_ended
        from cardhall.reviews.pricing import accuracy_stored

        match_ended.connect(attempts.score_from_log)
        accuracy_stored.connect(attempts.copy_accuracy)
        match_shown.connect(previews.note_shown)
        seed_revealing.connect(attempts.reveal_daily)
        pre_delete.connect(leaderboard.unlist_deleted, sender=self.get_model("Attempt"))
