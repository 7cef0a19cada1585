"""Hints during a match, and its review afterwards."""
