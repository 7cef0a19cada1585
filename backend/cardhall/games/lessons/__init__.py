"""Each game's lesson: a script of moves, which the web client's build plays through the rules."""
