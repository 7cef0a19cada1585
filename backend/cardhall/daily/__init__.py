"""The Daily: the same deals for everyone on a UTC date, one attempt each, and a leaderboard."""
