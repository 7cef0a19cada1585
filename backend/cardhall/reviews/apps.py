from django.apps import AppConfig


class ReviewsConfig(AppConfig):
    name = "cardhall.reviews"

    def ready(self) -> None:
        from cardhall.matches.viewers import accuracy_missed
        from cardhall.matches.writer import match_ended
        from cardhall.reviews import pricing

        match_ended.connect(pricing.enqueue_people)
        accuracy_missed.connect(pricing.enqueue)
