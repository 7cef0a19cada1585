from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "cardhall.tables"

    def ready(self) -> None:
        from cardhall.matches.uptime import outage_ended
        from cardhall.matches.writer import seats_changed
        from cardhall.players.door import invitation_offered
        from cardhall.tables.invitations import is_invitation
        from cardhall.tables.signals import excuse_outage, follow_match

        seats_changed.connect(follow_match)
        outage_ended.connect(excuse_outage)
        invitation_offered.connect(is_invitation)
