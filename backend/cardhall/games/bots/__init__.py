"""The `Bots` interface, and the bots that several games share."""
