"""Matches as append-only logs: the one write path, bot turns and clocks."""
