"""The rules of every game, as pure functions: no Django, clock, I/O or global randomness."""
