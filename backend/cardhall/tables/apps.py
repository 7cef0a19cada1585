from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "cardhall.tables"

    def ready(self) -> None:
        from cardhall.matches.writer import deal_begun, seats_changed
        from cardhall.players.models import player_renamed
        from cardhall.tables.players import rename_at_tables
        from cardhall.tables.queue import seat_at_new_deal
        from cardhall.tables.signals import follow_match, postpone_waits
        from cardhall.uptime.heartbeat import outage_ended

        deal_begun.connect(seat_at_new_deal)
        player_renamed.connect(rename_at_tables)
        seats_changed.connect(follow_match)
        outage_ended.connect(postpone_waits)
