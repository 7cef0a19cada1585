"""The `Coach` interface, and the ways of judging a move that several games share."""
