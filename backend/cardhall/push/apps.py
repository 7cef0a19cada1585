from django.apps import AppConfig


class PushConfig(AppConfig):
    name = "cardhall.push"

    def ready(self) -> None:
        from cardhall.push.waits import postpone_waits
        from cardhall.uptime.heartbeat import outage_ended

        outage_ended.connect(postpone_waits)
