"""Helpers that know nothing of cards: the database, errors, outages and metrics."""
