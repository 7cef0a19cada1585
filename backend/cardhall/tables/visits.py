"""Finds a table by the code that a caller typed, and the caller's role at it.

The code is the only secret in an invitation, so wrong guesses are rate-limited.
"""

from dataclasses import dataclass

from django.db.models import Q
from django.http import HttpRequest

from cardhall.api.limits import Rate, address, guessing
from cardhall.matches import hosts, roles
from cardhall.players.models import Player
from cardhall.tables.codes import read_code
from cardhall.tables.members import reopeners
from cardhall.tables.models import Chair, FormerCode, Member, Table
from cardhall.tables.refusals import CodeReplaced, TableExpired, UnknownTable

# One player runs out of guesses long before the classroom that shares their address does.
GUESSES_A_PLAYER = Rate("player_guesses", 30, seconds=600)
GUESSES_AN_ADDRESS = Rate("address_guesses", 300, seconds=600)


@dataclass
class Visit:
    table: Table
    player: Player | None
    member: Member | None
    code: str
    """The code that they came by, which may be a former one."""

    @classmethod
    def of(cls, table: Table, player: Player | None, code: str | None = None) -> "Visit":
        seated = (chair.member for chair in table.chairs.all() if player and chair.player == player)
        member = next(seated, None) or (table.members.filter(player=player).first() if player else None)
        return cls(table, player, member, code or table.code)

    def reloaded(self) -> "Visit":
        return Visit.of(Table.objects.whole().get(id=self.table.id), self.player, self.code)

    @property
    def invited(self) -> bool:
        """Whether they may see the table, and learn its present code."""
        return self.code == self.table.code or bool(self.member and self.member.invited)

    @property
    def role(self) -> roles.Role:
        return self.member.role(self.table.host_gone) if self.member else "visitor"

    @property
    def chair(self) -> Chair | None:
        return self.table.chair_of(self.member)

    @property
    def powers(self) -> tuple[roles.Power, ...]:
        return roles.powers_of(self.role, self.table.overdue) if self.invited else ()

    @property
    def may_reopen(self) -> bool:
        return self.member is not None and reopeners().filter(id=self.member.id).exists()

    def may(self, power: roles.Power) -> bool:
        return power in self.powers

    def require(self, power: roles.Power) -> None:
        roles.require(self.role, power, self.table.overdue)
        if not self.invited:
            raise CodeReplaced

    def note(self) -> None:
        """Records that the member has made a request or has a stream open."""
        member, match = self.member, self.table.match_in_play
        if member and member.is_at_table:
            # Between matches, a minute's absence lets others act, so it is timed to the second.
            member.note_visit(exactly=not match and member.role() in roles.SEATED)
            if match and member.is_host:
                hosts.mark_host_seen(match)


def table_with_code(code: str | None) -> Table | None:
    once = FormerCode.objects.filter(code=code or "").values("table")
    return Table.objects.whole().filter(Q(code=code or "") | Q(id=once[:1])).first()


def find_table(
    request: HttpRequest, text: str, player: Player | None, by_seat_link: bool = False, to_reopen: bool = False
) -> Visit:
    """A former code finds the table only for its members, and for a seat link, whose secret is checked later."""
    code = read_code(text)
    visit = Visit.of(table, player, code) if (table := table_with_code(code)) else None
    if not (visit and knows_code(visit)):
        with guessing((GUESSES_AN_ADDRESS, address(request)), (GUESSES_A_PLAYER, player and player.id)):
            if not visit:
                raise UnknownTable
            if not (visit.invited or by_seat_link):
                raise CodeReplaced
    if not (to_reopen and visit.may_reopen):
        require_open(visit)
    visit.note()
    return visit


def knows_code(visit: Visit) -> bool:
    """Returns whether the code is public or was given to the caller, which exempts it from the guess limits."""
    if visit.code == visit.table.code:
        return visit.table.listed or bool(visit.member and visit.member.invited)
    return visit.member is not None


def require_open(visit: Visit) -> None:
    if visit.table.expired:
        raise TableExpired(may_reopen=visit.may_reopen)
