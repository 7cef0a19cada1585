class Failure(Exception):
    """Stops the program with one line that names the cause."""
