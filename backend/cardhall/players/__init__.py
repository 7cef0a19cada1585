"""Who is asking: players, guests and API tokens."""
