"""Detects which matches have changed in a way that a stream would show, in two queries for any number of them."""

from collections import defaultdict
from collections.abc import Collection, Set
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple
from uuid import UUID

from cardhall.lib import sql
from cardhall.matches.models import Match, Seat
from cardhall.matches.state import MatchState

OF_CLOCK = ("turn_seconds", "next_turn_seconds", "clock_paused", "waiting_since", "deadline")
OF_MATCH = ("seq", "last_entry_at", "damaged", "host", *OF_CLOCK)
OF_SEAT = ("number", "player_id", "token_since", "name", "player__name", "player__chosen_face")
of_match, of_seat = attrgetter(*OF_MATCH), attrgetter(*(name.replace("__", ".") for name in OF_SEAT))
people_rows = sql.prepared(
    lambda *ids: Seat.objects.filter(match__in=ids, player__isnull=False).order_by().values_list("match_id", *OF_SEAT)
)
match_rows = sql.prepared(lambda *ids: Match.objects.filter(id__in=ids).values_list("id", "host_seen_at", *OF_MATCH))

Fingerprint = tuple[tuple[object, ...], Set[tuple[object, ...]]]


class PolledMatch(NamedTuple):
    fingerprint: Fingerprint
    host_seen_at: datetime


PolledMatches = dict[UUID, PolledMatch]


def fingerprint_of(state: MatchState) -> Fingerprint:
    return of_match(state.match), {of_seat(seat) for seat in state.seats if seat.player_id}


def read_fingerprints(ids: Collection[UUID]) -> PolledMatches:
    people = defaultdict(set)
    for match_id, *seat in people_rows(*ids):
        people[match_id].add(tuple(seat))
    return {
        match_id: PolledMatch((tuple(match), people[match_id]), seen_at)
        for match_id, seen_at, *match in match_rows(*ids)
    }
