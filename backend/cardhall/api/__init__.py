"""Code shared by all routes: declarations, input parsing, rate limits and responses."""
