from cardhall.problems import problem

UnknownTable = problem(404, "unknown_table", "No table has that code.")
UnknownSeatLink = problem(404, "unknown_seat_link", "That link has been used, replaced or has expired.")
NotSeated = problem(403, "not_seated", "You have no seat at this table.")
Removed = problem(403, "removed", "The host has removed you from this table, and has not let you back in.")
TableExpired = problem(409, "table_expired", "This table has expired, or everyone has left it.")
TableFull = problem(409, "table_full", "Every seat at this table is taken.")
TableStarted = problem(409, "table_started", "A match is in play at this table.")
NothingPlayed = problem(409, "nothing_played", "This table has had no match yet. Its host starts the first.")
TooManyTables = problem(409, "too_many_tables", "You sit at too many tables. Leave one.")
TooManySeated = problem(409, "too_many_seated", "More are seated than those rules have room for.")
