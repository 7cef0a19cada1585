"""Ratings, the ladders, and the matches that programs play against each other."""
