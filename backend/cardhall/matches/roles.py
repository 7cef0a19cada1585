"""Who someone is at a table, and what they may see and do. Every route and stream of a table or a match asks here."""

from typing import Literal, NamedTuple, get_args

from cardhall.lib.problems import NotFound, Problem
from cardhall.matches.refusals import LeftMatch, NotAtTable, NotHost, NotSeated, Removed
from cardhall.matches.time_control import TimeControl

Standing = Literal["seated", "queued", "watcher", "left", "removed"]
Role = Literal["host", "acting_host", "player", "queued", "watcher", "left", "removed", "visitor"]
Power = Literal[
    "come",
    "hear_reactions",
    "follow_own_match",
    "watch",
    "talk",
    "wait_for_turn",
    "play",
    "react",
    "look_back",
    "move_own_seat",
    "call_stand_in",
    "rematch",
    "add_bots",
    "start",
    "set_clock",
    "free_absent_seat",
    "remove",
    "give_seat",
    "set_rules",
    "set_access",
]

HOST: set[Role] = {"host"}
HOSTING: set[Role] = {*HOST, "acting_host"}
SEATED: set[Role] = {*HOSTING, "player"}
AT_TABLE: set[Role] = {*SEATED, "queued", "watcher"}
WELCOME: set[Role] = {*AT_TABLE, "left", "visitor"}


class Rule(NamedTuple):
    roles: set[Role]
    refusal: type[Problem]


RULES: dict[Power, Rule] = {
    "come": Rule(WELCOME, Removed),
    "hear_reactions": Rule(WELCOME, Removed),
    "follow_own_match": Rule({*AT_TABLE, "left"}, NotFound),
    "watch": Rule(AT_TABLE, NotFound),
    "talk": Rule(AT_TABLE, NotAtTable),
    "wait_for_turn": Rule({*SEATED, "queued", "left"}, NotFound),
    "play": Rule(SEATED, LeftMatch),
    "react": Rule(SEATED, NotSeated),
    "look_back": Rule(SEATED, NotSeated),
    "move_own_seat": Rule(SEATED, NotSeated),
    "call_stand_in": Rule(SEATED, NotHost),
    "rematch": Rule(SEATED, NotSeated),
    # An acting host may be a stranger with the link, so they can only keep play going.
    "add_bots": Rule(HOSTING, NotHost),
    "start": Rule(HOSTING, NotHost),
    "set_clock": Rule(HOSTING, NotHost),
    "free_absent_seat": Rule(HOSTING, NotHost),
    "remove": Rule(HOST, NotHost),
    "give_seat": Rule(HOST, NotHost),
    "set_rules": Rule(HOST, NotHost),
    "set_access": Rule(HOST, NotHost),
}
ONCE_OVERDUE: set[Power] = {"add_bots", "start"}
"""Any seated player has these powers once a ready table has waited too long for its host to start."""


def role_of(standing: Standing | None, is_host: bool, host_gone: bool) -> Role:
    """The host stays the host without a seat, so that freeing it gives nobody else the table."""
    if is_host:
        return "host"
    if standing == "seated":
        return "acting_host" if host_gone else "player"
    return standing or "visitor"


def may(role: Role, power: Power, overdue: bool = False) -> bool:
    return role in RULES[power].roles or (overdue and role in SEATED and power in ONCE_OVERDUE)


def require(role: Role, power: Power, overdue: bool = False) -> None:
    if not may(role, power, overdue):
        raise RULES[power].refusal


def require_for_clock(role: Role, current: TimeControl, turn_seconds: int | None) -> None:
    """An acting host must neither hurry those who are asleep, nor keep a live table waiting for days."""
    if current.by_day != TimeControl(turn_seconds).by_day:
        require(role, "set_rules")


def powers_of(role: Role, overdue: bool = False) -> tuple[Power, ...]:
    return tuple(power for power in get_args(Power) if may(role, power, overdue))


class Viewer(NamedTuple):
    """Someone who may look at a match."""

    role: Role
    seat: int | None = None
    """The seat whose cards they see."""
    first_deal: int = 0
    """The first deal whose hand they may see. In earlier deals the seat was another person's."""

    def seat_in(self, deal: int) -> int | None:
        return self.seat if deal >= self.first_deal else None
