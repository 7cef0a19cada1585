from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "cardhall.accounts"

    def ready(self) -> None:
        from cardhall.accounts import erasure, mail, moderation, signals  # noqa: F401
