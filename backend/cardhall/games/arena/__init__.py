"""Bots against bots, without a server."""
