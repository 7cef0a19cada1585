"""Django's PostgreSQL backend, extended to prepare statements and to disconnect from an unresponsive server."""
