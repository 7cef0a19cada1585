"""A table that has played is not lost when it expires. Those who sat at it can reopen it."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from cardhall.tables.models import Entrant, Member

HAS_PLAYED = Exists(Entrant.objects.filter(member=OuterRef("id")))


def keepers() -> QuerySet[Member]:
    """Returns those who may reopen their table: whoever still sits there or, at a private one, has played and left."""
    has_left = Q(HAS_PLAYED, invited=True, table__listed=False) & ~Q(standing="removed")
    return Member.objects.filter(Q(standing="seated") | Q(is_host=True) | has_left, table__matches_played__gt=0)
