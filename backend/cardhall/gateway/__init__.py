"""The ASGI application, which queues each request in a lane, runs Django on a thread, and serves streams."""
