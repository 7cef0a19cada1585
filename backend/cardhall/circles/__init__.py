"""Private groups of accounts, to which the boards of the Daily can be narrowed."""
