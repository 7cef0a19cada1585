from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "cardhall.tables"

    def ready(self) -> None:
        from cardhall.matches.state import watcher_visiting
        from cardhall.matches.uptime import outage_ended
        from cardhall.matches.writer import deal_begun, seats_changed
        from cardhall.players.door import invitation_offered
        from cardhall.tables.history import lets_look_back
        from cardhall.tables.invitations import is_invitation
        from cardhall.tables.signals import excuse_outage, follow_match
        from cardhall.tables.watchers import lets_watch, seat_newcomers

        watcher_visiting.connect(lets_watch)
        watcher_visiting.connect(lets_look_back)
        deal_begun.connect(seat_newcomers)
        seats_changed.connect(follow_match)
        outage_ended.connect(excuse_outage)
        invitation_offered.connect(is_invitation)
