from cardhall.games.core.shapes import Reason
from cardhall.games.game import Game
from cardhall.lib.problems import Problem, problem

StaleStep = problem(409, "stale_step", "That step is not open. Read the match again.")
NotYourTurn = problem(409, "not_your_turn", "It is not your turn.")
MatchInProgress = problem(409, "match_in_progress", "You have an unfinished match of this game. Send `replace`.")
TooManyMatches = problem(409, "too_many_matches", "You have too many unfinished matches. Finish or leave one.")
MatchOver = problem(409, "match_over", "The match is over.")
MatchDamaged = problem(409, "match_damaged", "This match's log is damaged, so it has been set aside.")
SeedSecret = problem(409, "seed_secret", "This would give away the seed, which is still secret.")
TooSoon = problem(409, "too_soon", "That seat has not kept the table waiting for long enough.")
OnTheClock = problem(409, "too_soon", "With a clock, only the clock ends a turn.")
SeatNotAway = problem(409, "seat_not_away", "Only a seat whose player is away can be given to another.")
AlreadySeated = problem(409, "already_seated", "You have a seat in this match already.")
TooManyHandovers = problem(409, "too_many_handovers", "This seat has changed hands too often in this match.")
ClockRequired = problem(409, "clock_required", "A listed table always has a running clock.")
NotHost = problem(403, "not_host", "Only the host may do that.")
NotSeated = problem(403, "not_seated", "You have no seat at this table.")
NotAtTable = problem(403, "not_at_table", "Only this table's players and watchers may do that.")
Removed = problem(403, "removed", "The host has removed you from this table, and has not let you back in.")
LeftMatch = problem(403, "left_match", "You have left this match for good.")
WrongSeatCount = problem(422, "wrong_seat_count", "The game is not played by that many.")
TooManySeats = problem(400, "wrong_seat_count", "No game has more than six seats.")
NoSuchOrder = problem(422, "no_such_order", "That order belongs to another game.")
TooManyCopies = problem(422, "too_many_copies", "The deck does not hold that many copies of the card.")


class AgainstTheRules(Problem):
    """Its code is the game's own."""

    status = 422

    def __init__(self, game: Game, reason: Reason) -> None:
        self.code = reason.code
        super().__init__(game.rules.explain(reason), **reason.params)
