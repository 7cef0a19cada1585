from cardhall.lib.problems import Problem, problem

UnknownTable = problem(404, "unknown_table", "No table has that code.")
UnknownSeatLink = problem(404, "unknown_seat_link", "That link has been used, replaced or has expired.")
TableExpired = problem(
    409, "table_expired", "This table has expired, or everyone has left it. `params.may_reopen` says more."
)
TableFull = problem(409, "table_full", "Every seat at this table is taken.")
TableStarted = problem(409, "table_started", "A match is in play at this table.")
NothingPlayed = problem(409, "nothing_played", "This table has had no match yet. Its host starts the first.")
TooManyTables = problem(409, "too_many_tables", "You sit at too many tables. Leave one.")
TooManySeated = problem(409, "too_many_seated", "More are seated than those rules have room for.")
TooManySeasons = problem(409, "too_many_seasons", "This table has had as many seasons as it can keep.")
NoWatchers = problem(403, "no_watchers", "The host allows no watchers at this table.")
TooManyWatchers = problem(409, "too_many_watchers", "This table has as many watchers as it can take.")
ReactionsOnly = problem(403, "reactions_only", "A listed table has reactions, and no messages.")
ListingOff = problem(403, "listing_off", "This hall has no listed tables.")
RatedNeedsAccounts = problem(403, "rated_needs_accounts", "Everyone who sits at a rated table needs an account.")
TableRated = problem(409, "table_rated", "In a rated match, no seat can be given to another person.")
TableListed = problem(409, "table_listed", "At a listed table, no seat can be given away by a link.")


class CodeReplaced(Problem):
    status, code, detail = 404, "unknown_table", "The table has a new code. Then `params.reason` is `replaced`."

    def __init__(self) -> None:
        super().__init__("That code has been replaced. Ask someone at the table for the new one.", reason="replaced")
