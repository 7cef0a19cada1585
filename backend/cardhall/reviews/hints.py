"""A player asks for a hint."""

from cardhall.games.match.coaching import hint_for, is_hinted
from cardhall.lib.problems import problem
from cardhall.matches.refusals import MatchOver, NotYourTurn, StaleStep
from cardhall.matches.state import MatchState
from cardhall.matches.writer import locked_match
from cardhall.reviews.schemas import AnyHint

HintsNotAllowed = problem(403, "hints_not_allowed", "Hints are for solo matches, other than a ranked Daily.")


def take_hint(state: MatchState, seat: int) -> AnyHint:
    """Logs the hint before returning it, so that no hint goes unrecorded."""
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
        if not is_hinted(writer.position, seat):
            writer.note("hint", seat)
            writer.change_seat(writer.state.seats[seat], hints=writer.state.seats[seat].hints + 1)
    return AnyHint(step=position.step, move=hint.move, reason=hint.reason)
