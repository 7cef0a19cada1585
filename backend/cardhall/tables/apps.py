from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "cardhall.tables"

    def ready(self) -> None:
        from cardhall.matches.feed import onlookers_polled
        from cardhall.matches.writer import deal_begun, seats_changed
        from cardhall.players.models import player_renamed
        from cardhall.tables.fingerprints import roles_of_onlookers
        from cardhall.tables.players import rename_at_tables
        from cardhall.tables.queue import seat_at_new_deal
        from cardhall.tables.signals import follow_match, postpone_waits
        from cardhall.uptime.heartbeat import outage_ended

        deal_begun.connect(seat_at_new_deal)
        onlookers_polled.connect(roles_of_onlookers)
        player_renamed.connect(rename_at_tables)
        seats_changed.connect(follow_match)
        outage_ended.connect(postpone_waits)
