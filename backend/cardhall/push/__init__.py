"""Notifies a player by Web Push when a table is waiting for them."""
