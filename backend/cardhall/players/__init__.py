"""Players, guests, API tokens and authentication."""
