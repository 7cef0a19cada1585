"""A table's past matches, and who may look back at them."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from cardhall.matches.models import Match, Seat
from cardhall.players.models import Player
from cardhall.tables.models import Chair, TableMatch


def open_to(player: Player) -> QuerySet[TableMatch]:
    """The matches that they played, and every one at a private table where they sit now.

    Anyone can sit down at a listed table, so it shows nobody what others played there, before or since it was listed.
    """
    played = Exists(Seat.objects.filter(match=OuterRef("match"), player=player))
    seated = Exists(Chair.objects.filter(table=OuterRef("table"), player=player))
    private = Q(seated, table__listed=False, match__listed=False)
    return TableMatch.objects.filter(played | private, match__status="finished", match__damaged=False)


def lets_look_back(match: Match, player: Player, **_: Any) -> bool:
    return match.status == "finished" and open_to(player).filter(match=match).exists()
