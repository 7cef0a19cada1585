"""Reads and appends the stored log, and rebuilds positions from it."""

import logging
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Q, QuerySet

from cardhall.games.core.dealing import Result
from cardhall.games.core.log import Entry
from cardhall.games.core.rules import IllegalMove
from cardhall.games.game import Game
from cardhall.games.match.position import Position, restored
from cardhall.lib import sql
from cardhall.matches.models import Deal, Match, Move, Seat
from cardhall.matches.refusals import MatchDamaged

logger = logging.getLogger(__name__)

REMEMBERED_MATCHES = 2000

ENTRY_COLUMNS = ("seq", "deal", "kind", "seat", "move", "by", "at", "cards", "step", "audience")
rows_between = sql.prepared(
    lambda match, after, until: (
        Move.objects.filter(match=match).filter(seq__gt=after).filter(seq__lte=until).values_list(*ENTRY_COLUMNS)
    )
)


class Rewound(Exception):
    """The database has lost the entry that a position ends on, as after a restore or a failover."""


class Recent:
    """A cache of the last committed position of each recently active match.

    A reader replays only the entries after it, so a late move in a long deal is as cheap as an early one. `follow`
    first checks that the database still holds the entry that the position ends on.
    """

    def __init__(self) -> None:
        self.positions: OrderedDict[UUID, Position] = OrderedDict()
        self.lock = Lock()

    def get(self, match_id: UUID) -> Position | None:
        return self.positions.get(match_id)

    def keep(self, match_id: UUID, position: Position) -> None:
        with self.lock:
            known = self.positions.pop(match_id, position)
            if position.status == "playing":
                self.positions[match_id] = max(known, position, key=lambda kept: kept.seq)
            if len(self.positions) > REMEMBERED_MATCHES:
                self.positions.popitem(last=False)

    def forget(self, match_id: UUID) -> None:
        with self.lock:
            self.positions.pop(match_id, None)


recent = Recent()


@contextmanager
def replaying(match: Match) -> Iterator[Game]:
    """Turns errors from the rules or from validation into `MatchDamaged`, since stored data caused them."""
    game = match.edition  # This is outside the `try`, since unknown rules do not mean damage.
    try:
        yield game
    except (IllegalMove, ValueError, LookupError, TypeError, AttributeError, AssertionError) as error:
        raise MatchDamaged(match_id=str(match.id)) from error


def require_undamaged(match: Match) -> None:
    if match.damaged:
        raise MatchDamaged(match_id=str(match.id))


def entries(match: Match, after: int = 0, until: int | None = None) -> list[Entry]:
    """Returns the entries with `after < seq <= until`. By default `until` is the match's `seq`."""
    return entries_in(match, rows_between(match.id, after, match.seq if until is None else until))


def entries_of(match: Match, moves: QuerySet[Move]) -> list[Entry]:
    return entries_in(match, list(moves.values_list(*ENTRY_COLUMNS)))


def entries_in(match: Match, rows: Iterable[Sequence[Any]]) -> list[Entry]:
    with replaying(match):
        return [entry_of(match, row) for row in sorted(rows, key=lambda row: row[0])]


def bare_moves(match: Match) -> list[Entry]:
    """Returns only the moves, which is all that a record needs, in a third of the time that `entries` takes."""
    rows = match.moves.filter(kind="move").order_by("seq").values_list("seq", "deal", "seat", "move")
    with replaying(match) as game:
        return [
            Entry(seq, deal, "move", seat, game.rules.moves.validate_python(move)) for seq, deal, seat, move in rows
        ]


def entry_of(match: Match, row: Sequence[Any]) -> Entry:
    seq, deal, kind, seat, move, by, at, cards, step, audience = row
    audience = None if audience is None else tuple(audience)
    entry = Entry(seq, deal, kind, seat, move, by or None, at, tuple(cards.split()), step, audience=audience)
    return restored(match.edition.rules, entry)


def own_moves(seat: Seat) -> Q:
    """Matches the moves of the seat's current player, and not of the clock, a stand-in or an earlier player."""
    return Q(by__in=["player", "token"], seq__gt=seat.since)


def moves_of(seat: Seat) -> QuerySet[Move]:
    return Move.objects.filter(match_id=seat.match_id, seat=seat.number, kind="move")


def deals_of_own_moves(seat: Seat) -> dict[int, int]:
    """Maps the `seq` of each of the player's own moves to its deal."""
    return dict(moves_of(seat).filter(own_moves(seat)).values_list("seq", "deal"))


def count_moves(seat: Seat) -> tuple[int, int]:
    """Returns the number of the player's own moves, and of all the seat's moves."""
    counts = moves_of(seat).aggregate(own=Count("id", filter=own_moves(seat)), all=Count("id"))
    return counts["own"], counts["all"]


def follow(match: Match, position: Position, until: int) -> Iterator[Position]:
    """Yields the position after each later entry, up to the `seq` `until`."""
    following = entries_after(match, position, until)
    with replaying(match):
        for entry in following:
            if entry.seq != position.seq + 1 or entry.step not in (None, position.step):
                raise ValueError("an entry is out of place")
            position = position.after(entry)
            yield position
        if position.seq < until:
            raise ValueError("the log stops short")


def entries_after(match: Match, position: Position, until: int) -> list[Entry]:
    """Raises `Rewound` if the database has lost the position's last entry, which `seq` and time identify."""
    if not position.log:
        return entries(match, position.seq, until) if position.seq < until else []
    last = position.entry
    if (last.seq, last.at) == (match.seq, match.last_entry_at):
        return []
    stored = entries(match, last.seq - 1, max(until, last.seq))
    if not stored or (stored[0].seq, stored[0].at) != (last.seq, last.at):
        recent.forget(match.id)
        logger.warning(
            "The database has lost entry %d of match %s. Play goes on from what it holds", last.seq, match.id
        )
        raise Rewound
    return stored[1:]


def replay_to(match: Match, position: Position, until: int) -> Position:
    return (deque(follow(match, position, until), maxlen=1) or [position])[0]


def position_at(match: Match, seq: int) -> Position:
    require_undamaged(match)
    known = recent.get(match.id)
    # A cached position that is ahead of the match is tried too, so that a rewind is detected and it is evicted.
    if known and known.number >= match.deal - 1 and not seq < known.seq <= match.seq:
        with suppress(Rewound):
            if (position := replay_to(match, known, seq)).seq == seq:
                return position
    return replay_to(match, before_deal_at(match, seq), seq)


def current_position(match: Match) -> Position:
    position = position_at(match, match.seq)
    transaction.on_commit(lambda: recent.keep(match.id, position))
    return position


def before_deal_at(match: Match, seq: int) -> Position:
    deal = match.deals.filter(seq__lte=seq).order_by("-number").values_list("number", "seq").first()
    number, first_seq = deal or (1, 1)
    with replaying(match) as game:
        results = tuple(Result.model_validate(result) for result in match.results[: number - 1])
        return Position.before_deal(game, bytes.fromhex(match.seed), len(match.totals), results, first_seq - 1)


def append(match: Match, line: Sequence[Position]) -> None:
    Deal.objects.bulk_create(Deal(**row) for row in deal_rows(match, line))
    Move.objects.bulk_create(Move(**row_of(match, position.entry)) for position in line)


def deal_rows(match: Match, line: Sequence[Position]) -> Iterator[dict[str, Any]]:
    for position in line:
        if position.entry.kind == "deal":
            deck = position.rules.dealing(position.seed, position.number, position.totals).deck
            yield {"match_id": match.id, "number": position.number, "seq": position.seq, "deck": " ".join(deck)}


def row_of(match: Match, entry: Entry) -> dict[str, Any]:
    assert entry.at
    return {
        "match_id": match.id,
        "seq": entry.seq,
        "deal": entry.deal,
        "kind": entry.kind,
        "seat": entry.seat,
        "step": entry.step,
        "move": entry.move and match.edition.rules.moves.dump_python(entry.move, mode="json"),
        "by": entry.by or "",
        "cards": " ".join(entry.cards),
        "audience": entry.audience,
        "at": entry.at,
    }


@transaction.atomic
def purge(matches: QuerySet[Match]) -> None:
    """Deletes whole matches, which is the only way that anything leaves the log."""
    ids = list(matches.values_list("id", flat=True))
    # A writer locks the match before its seats, and the same order here avoids a deadlock.
    list(Match.objects.select_for_update().filter(id__in=ids).order_by("id").values_list("id"))
    Match.objects.filter(id__in=ids).delete()
    Move.objects.filter(match_id__in=ids).delete()
    Deal.objects.filter(match_id__in=ids).delete()
