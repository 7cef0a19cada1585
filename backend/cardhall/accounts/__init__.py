"""Accounts: signing up and in, merging, tokens, statistics, export, erasure and the admin."""
