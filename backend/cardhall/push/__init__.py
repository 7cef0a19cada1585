"""Calls a player back by Web Push when a table waits for them."""
