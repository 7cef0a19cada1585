"""Takes most moves around Django's middleware and DRF, and commits those that are waiting together.

What those layers decide, such as CSRF and the response's headers, follows from the request's head. So once the view has
accepted a move, another with the same head needs only its credentials checked again. The view still answers whatever
is not a plain success, and so every refusal.
"""

import time
from collections import OrderedDict
from hashlib import blake2b
from typing import NamedTuple

from django.conf import settings
from django.urls import ResolverMatch

from cardhall.gateway.application import Packet, without
from cardhall.gateway.bridge import Answer, Bridge, Headers, gone_test, who_is
from cardhall.gateway.lanes import Lane, Who
from cardhall.matches.views.moves import ACCEPTED, Sent, play_together
from cardhall.players.callers import Caller
from cardhall.server import tracing
from cardhall.server.lanes import PLAY

# These are the request headers that the middleware and the view read. A proxy may vary the others on each request.
DECISIVE = {b"host", b"origin", b"referer", b"authorization", b"cookie", b"x-csrftoken", b"content-type"}
# The view also renews a session and notes when a token was used, so it sees each caller this often.
REMEMBERED_SECONDS = 600
REMEMBERED_HEADS = 8192

BATCHES = Lane("moves", threads=1, waiting_a_caller=128, waiting_an_address=2048, batch=play_together)


class AcceptedHead(NamedTuple):
    caller: Caller
    route: ResolverMatch
    who: Who
    headers: Headers
    expires_at: float


class Shortcut:
    def __init__(self, django: Bridge) -> None:
        self.django = django
        self.accepted: OrderedDict[bytes, AcceptedHead] = OrderedDict()

    async def __call__(self, scope: Packet, body: bytes) -> Answer:
        is_move = scope["method"] == "POST" and scope["path"].endswith("/moves")
        if not (is_move and 0 < len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE):
            return await self.django(scope, body)
        head = scope["scheme"], scope["path"], scope["client"] and scope["client"][0]
        key = blake2b(repr([head, [each for each in scope["headers"] if each[0] in DECISIVE]]).encode()).digest()
        known = self.accepted.get(key)
        if known and time.monotonic() < known.expires_at and (answer := await self.play(known, scope, body)):
            return answer
        answer = await self.django(scope, body)
        if answer.status == 200 and ACCEPTED in scope and b"set-cookie" not in dict(answer.headers):
            self.remember(key, scope, answer)
        return answer

    async def play(self, known: AcceptedHead, scope: Packet, body: bytes) -> Answer | None:
        PLAY.note_use(known.who)
        sent, started = Sent(known.route.kwargs["id"], known.caller, body), time.perf_counter()
        if (content := await BATCHES.submit(known.who, sent, gone_test(scope))) is None:
            return None
        with tracing.identified(dict(scope["headers"]).get(b"x-request-id", b"").decode("latin-1")) as name:
            tracing.report("POST", known.route, 200, time.perf_counter() - started)
        own = [(b"content-length", b"%d" % len(content)), (b"x-request-id", name.encode())]
        return Answer(200, known.headers + own, content)

    def remember(self, key: bytes, scope: Packet, answer: Answer) -> None:
        now, headers = time.monotonic(), without(answer.headers, b"content-length", b"x-request-id")
        caller, route = scope[ACCEPTED]
        self.accepted[key] = AcceptedHead(caller, route, who_is(scope), headers, now + REMEMBERED_SECONDS)
        self.accepted.move_to_end(key)
        while len(self.accepted) > REMEMBERED_HEADS or next(iter(self.accepted.values())).expires_at < now:
            self.accepted.popitem(last=False)
