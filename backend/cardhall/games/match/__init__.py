"""A match of any game: its positions, what each seat is shown, bot turns, hints and records."""
