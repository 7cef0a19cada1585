"""The rules, bots and coach of every game, with no Django, clock, network or global randomness."""
