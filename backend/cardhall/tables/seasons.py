"""A table's matches earn points by place, which add up to a season's standings. The table must be locked."""

from collections.abc import Sequence

from django.utils import timezone

from cardhall.matches import log
from cardhall.matches.models import Seat
from cardhall.tables.members import last_id
from cardhall.tables.models import Chair, Member, Season, Table
from cardhall.tables.refusals import TooManySeasons

MOST_POINTS = 100
SEASONS_A_TABLE = 200


def points_for(place: int, places: Sequence[int]) -> int:
    """Returns the percentage of the others that the seat beat, with a tie as half. Its mean is 50 at any table."""
    beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
    return round(MOST_POINTS * beaten / (len(places) - 1))


def current(table: Table) -> Season:
    return table.seasons.get(number=table.season)


def count_match(table: Table, places: Sequence[int], sitters: Sequence[tuple[Seat, Chair]]) -> None:
    """Counts a finished match for those whose own result it is. One that only its starter came to counts for nobody."""
    people = [seat for seat, _ in sitters if seat.player_id or seat.left]
    if len(people) > 1 and sum(seat.left or log.count_moves(seat)[0] > 0 for seat in people) < 2:
        return
    season, row = current(table), last_id(table.history.all())
    season.update(matches=season.matches + 1)
    for seat, chair in sitters:
        if seat.credited and seat.place:
            bot_name = "" if chair.member else chair.shown_name
            entrant, _ = season.entrants.get_or_create(member=chair.member, bot=chair.bot, bot_name=bot_name)
            entrant.update(
                earned=[*entrant.earned, [season.matches, points_for(seat.place, places)]],
                wins=entrant.wins + (seat.place == 1),
                matches=entrant.matches + 1,
                last_match=row,
            )


def start_next(table: Table, name: str, named_by: Member | None, ending: int | None) -> None:
    """Does nothing if `ending` is not the number of the current season."""
    season, now = current(table), timezone.now()
    if ending not in (None, season.number):
        return
    if season.number >= SEASONS_A_TABLE:
        raise TooManySeasons(limit=SEASONS_A_TABLE)
    season.update(ended_at=now)
    table.update(season=season.number + 1)
    table.seasons.create(number=table.season, name=name, named_by=named_by, started_at=now)


def inherit_results(heir: Member, other: Member, only: Season | None = None) -> None:
    """Call it when two members turn out to be one person, or with `only` when one takes over the other's seat."""
    for theirs in other.entries.filter(season=only) if only else other.entries.all():
        if own := heir.entries.filter(season=theirs.season_id).first():
            # A match in which both had a seat counts once, as the heir played it.
            played = {number for number, _ in own.earned if number}
            others = [pair for pair in theirs.earned if pair[0] not in played]
            matches = own.matches + theirs.matches - (len(theirs.earned) - len(others))
            own.update(
                earned=sorted(own.earned + others),
                wins=min(own.wins + theirs.wins, matches),
                matches=matches,
                last_match=max(own.last_match, theirs.last_match),
            )
            theirs.delete()
        else:
            theirs.update(member=heir)
