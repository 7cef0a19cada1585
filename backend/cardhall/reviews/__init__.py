"""Hints during a match, its accuracy and review afterwards, and practice at the mistakes that this finds."""
