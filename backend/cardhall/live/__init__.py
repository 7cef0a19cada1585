"""Event streams, long polls, and the bus that wakes them.

A DRF view checks the caller and hands over a feed or a wait. The waiting itself happens on the event
loop, where it holds neither a thread nor a database connection.
"""
