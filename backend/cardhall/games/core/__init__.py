"""What the rules of any game are built from: cards, dealing, the log, and the `Rules` interface."""
