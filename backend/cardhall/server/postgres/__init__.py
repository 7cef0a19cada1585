"""Django's PostgreSQL backend, made to prepare statements and to give up on a server that has gone silent."""
