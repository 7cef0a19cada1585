"""Hints during a match, its review afterwards, and practice at the mistakes that this finds."""
