"""Which lane each request takes. Every thread that reads keeps a database connection."""

import os
import re

from cardhall.gateway.lanes import Lane, Who

HASHERS = min(max(2, os.cpu_count() or 0), 6)

PLAY = Lane("play", threads=6, waiting_a_caller=128, waiting_an_address=2048, share=1)
PLAY.gives_way_to = PLAY  # This limits only a caller who would crowd out the others.
# After a restart every stream opens again at once, and no move should wait for them all.
OPENING = Lane("opening", threads=2, waiting_a_caller=128, waiting_an_address=2048)
GENERAL = Lane("general", threads=3, waiting_a_caller=128, waiting_an_address=2048, gives_way_to=PLAY)
HEAVY = Lane("heavy", threads=2, waiting_a_caller=32, waiting_an_address=128, gives_way_to=PLAY)
# Programs answer at once, and would otherwise take all the time that people leave.
PROGRAMS = Lane("programs", threads=1, waiting_a_caller=32, waiting_an_address=512, gives_way_to=PLAY, share=0.125)
# Hashing releases the GIL and uses whole cores, so this lane is throttled by its OS priority instead.
PASSWORDS = Lane(
    "passwords", threads=HASHERS, threads_a_caller=HASHERS, waiting_a_caller=8, waiting_an_address=128, niceness=10
)
# Each health check has its own lane, since readiness may have to wait for the database.
ALIVE = Lane("alive", threads=1, waiting_a_caller=32, waiting_an_address=32)
READY = Lane("ready", threads=1, waiting_a_caller=32, waiting_an_address=32)

ROUTES = {
    PLAY: r"/api/v1/(matches/(?!imported)[^/]+(/moves|/turn)?|tables/.+/wait)",
    OPENING: r"/api/v1/(matches/[^/]+|tables/.+)/events",
    PASSWORDS: r"/api/v1/(sign-up|sign-in|me/email|me/erase)|/admin/login/|/_allauth/.+/(signup|login|reset|change)",
    HEAVY: r"/api/v1/(matches/[^/]+/(frames|log|record|mistakes/.+)|matches/imported|me/export|schema)|/admin/.*",
    ALIVE: "/healthz",
    READY: "/readyz",
}
PATTERNS = {lane: re.compile(pattern) for lane, pattern in ROUTES.items()}


def lane_for(path: str, who: Who | None = None) -> Lane:
    lane = next((lane for lane, pattern in PATTERNS.items() if pattern.fullmatch(path)), GENERAL)
    is_playing = lane in (PLAY, OPENING, GENERAL) or path.endswith("/log")
    return PROGRAMS if who and who.is_program and is_playing else lane
