"""What anyone may see of an account."""

from collections import Counter

from django.db.models import Sum

from cardhall.daily.stars import ALL_GAMES
from cardhall.matches.models import Seat
from cardhall.players.models import Player
from cardhall.ratings.schemas import HeadToHead, Profile, ratings_of


def profile_of(player: Player, caller: Player | None) -> Profile:
    months = player.totals.filter(
        listed=True, contest__game=ALL_GAMES, contest__length="month", contest__all_clients=True
    )
    return Profile(
        name=player.name,
        face=player.face,
        ratings=ratings_of(player),
        stars=months.aggregate(stars=Sum("stars", default=0))["stars"],
        head_to_head=head_to_head(caller, player) if caller and caller != player else None,
    )


def head_to_head(player: Player, rival: Player) -> HeadToHead:
    """Only matches that both played themselves count."""
    own = dict(player.seats.filter(status="finished", level="people", credited=True).values_list("match", "place"))
    theirs = Seat.objects.filter(player=rival, credited=True, match__seats__player=player, status="finished")
    gaps = [
        (place or 0) - (own[match] or 0) for match, place in set(theirs.values_list("match", "place")) if match in own
    ]
    signs = Counter((gap > 0) - (gap < 0) for gap in gaps)
    return HeadToHead(wins=signs[1], losses=signs[-1], draws=signs[0])
