from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "cardhall.accounts"

    def ready(self) -> None:
        from cardhall.accounts import erasure, mail, moderation, sessions  # noqa: F401
