"""What each process counts for Prometheus. `server.monitoring` serves it, on a port of its own."""

from prometheus_client import Counter, Histogram

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)

RESPONSES = Counter("cardhall_responses", "Requests answered, by status.", ["status"])
MOVE_SECONDS = Histogram("cardhall_move_seconds", "Time taken to store and answer a person's move.", buckets=SECONDS)
BOT_LAG_SECONDS = Histogram(
    "cardhall_bot_lag_seconds", "Time from a bot's turn coming to its moves being stored.", buckets=SECONDS
)
