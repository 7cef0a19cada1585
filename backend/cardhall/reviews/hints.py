"""A player asks for a hint."""

from itertools import takewhile

from cardhall.games.position import Position
from cardhall.games.reviewing import hint_for
from cardhall.matches.refusals import MatchOver, NotYourTurn, StaleStep
from cardhall.matches.state import MatchState
from cardhall.matches.writer import locked_match
from cardhall.problems import problem
from cardhall.reviews.schemas import AnyHint

HintsNotAllowed = problem(403, "hints_not_allowed", "Hints are for solo matches, other than a ranked Daily.")


def take_hint(state: MatchState, seat: int) -> AnyHint:
    """The hint is given only once the log has it."""
    position = state.position
    if not state.match.hints_allowed:
        raise HintsNotAllowed
    if position.status != "playing":
        raise MatchOver
    if seat not in position.to_act:
        raise NotYourTurn
    hint = hint_for(position, seat)
    with locked_match(state.match.id) as writer:
        if writer.position.step != position.step:
            raise StaleStep
        if not hinted(writer.position, seat):
            writer.note("hint", seat)
            writer.change_seat(writer.state.seats[seat], hints=writer.state.seats[seat].hints + 1)
    return AnyHint(step=position.step, move=hint.move, reason=hint.reason)


def hinted(position: Position, seat: int) -> bool:
    this_step = takewhile(lambda entry: entry.step in (None, position.step), reversed(position.log))
    return any(entry.kind == "hint" and entry.seat == seat for entry in this_step)
