"""Helpers that are independent of the games: the database, Redis, errors, jobs, logs and metrics."""
