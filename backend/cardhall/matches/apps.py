from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate

from cardhall.matches import triggers


class MatchesConfig(AppConfig):
    name = "cardhall.matches"

    def ready(self) -> None:
        from cardhall.matches.outages import postpone_waits
        from cardhall.uptime.heartbeat import outage_ended

        outage_ended.connect(postpone_waits)
        pre_migrate.connect(triggers.drop, sender=self)
        post_migrate.connect(triggers.create, sender=self)
