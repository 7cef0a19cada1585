from base64 import urlsafe_b64decode
from datetime import timedelta
from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.http.request import split_domain_port
from django.utils import timezone
from pydantic import AfterValidator, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.core.shapes import Shape
from cardhall.lib.database import keep_first
from cardhall.lib.problems import NotAuthenticated, NotFound
from cardhall.matches.models import Seat
from cardhall.matches.state import MatchState
from cardhall.matches.viewers import own_seat
from cardhall.matches.views.inputs import Count
from cardhall.players.callers import Caller, caller_of, rate_limited_player
from cardhall.players.models import lock_players
from cardhall.push import waits
from cardhall.push.delivery import public_key, service_at
from cardhall.push.models import LONGEST_ENDPOINT, Attention, Subscription

BROWSERS_A_PLAYER = 10
LOOKING_LASTS = timedelta(seconds=30)
PUSH_CHANGES = Rate("push", 300, seconds=60)


def known_service(endpoint: str) -> str:
    if not service_at(endpoint):
        raise ValueError("not an address at the push service of Apple, Google, Microsoft or Mozilla")
    return endpoint


def curve_point(key: str) -> str:
    from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey

    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(key + "=="))
    except ValueError:
        raise ValueError("not a P-256 public key") from None
    return key


Endpoint = Annotated[str, Field(max_length=LONGEST_ENDPOINT, pattern="^[!-~]+$")]


class PushKey(Shape):
    public_key: str
    """The `applicationServerKey` to subscribe with."""


class PushSecrets(Input):
    p256dh: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{87}=?$"), AfterValidator(curve_point)]
    auth: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22}(==)?$")]


class NewSubscription(Input):
    """A browser's `PushSubscription` as JSON, with the language to write in."""

    endpoint: Annotated[Endpoint, AfterValidator(known_service)]
    keys: PushSecrets
    language: Annotated[str, Field(pattern="^[a-z]{2}$")] = "en"
    """A two-letter code. Notifications are in English if the hall lacks that language."""


class OldSubscription(Input):
    endpoint: Endpoint


class Looking(Input):
    looking: bool
    """Whether the match is in sight. True holds for 30 seconds."""
    seen: Count | None = None
    """The `seq` of the last entry that the caller has been shown."""


class LastLook(Shape):
    seen: int
    """The `seq` that the caller last reported from any device, or 0."""


class PushView(APIView):
    @operation("get_push_key", tag="company", answers={200: PushKey})
    def get(self, request: Request) -> Response:
        """This server's key for Web Push."""
        return Response(PushKey(public_key=public_key()))

    @operation("subscribe_to_push", tag="company", body=NewSubscription, answers={204: None})
    def put(self, request: Request, body: NewSubscription) -> Response:
        """Notifies this browser when the caller's table starts, or waits for them. Ten browsers are kept.

        It ends with the session or token that sends it, and when the password changes.
        """
        caller = caller_of(request)
        player = caller.player
        PUSH_CHANGES.spend(player.id)
        # Push services refuse a contact that has a port, or is not HTTPS.
        host = split_domain_port(settings.PUBLIC_URL.partition("://")[2] or request.get_host())[0]
        facts = {
            "session_id": caller.session_key,
            "token": caller.token,
            "language": body.language,
            "origin": f"https://{host}",
            "renewed_at": timezone.now(),
            **dict(body.keys),
        }
        with transaction.atomic():
            own = lock_players(player).subscriptions
            if not Caller.valid_among([caller]):
                raise NotAuthenticated("This sign-in has just ended.")
            Subscription.objects.update_or_create(endpoint=body.endpoint, defaults={"player": player, **facts})
            keep_first(own.all(), "-renewed_at", BROWSERS_A_PLAYER)
        waits.look_again(player.seats.all())
        return Response(status=204)


class UnsubscribeView(APIView):
    @operation("unsubscribe_from_push", tag="company", body=OldSubscription, answers={204: None})
    def post(self, request: Request, body: OldSubscription) -> Response:
        """Sends no more to this browser."""
        caller_of(request).player.subscriptions.filter(endpoint=body.endpoint).delete()
        return Response(status=204)


class AttentionView(APIView):
    @operation("get_attention", tag="company", answers={200: LastLook}, refusals=[NotFound])
    def get(self, request: Request, id: UUID) -> Response:
        """Where the caller last looked, so that a client can show what has happened since."""
        seat = own_seat(state := MatchState.read(id), caller_of(request).player)
        seen = Attention.objects.filter(seat=seat).values_list("seen", flat=True).first()
        return Response(LastLook(seen=min(seen or 0, state.match.seq)))

    @operation("set_attention", tag="company", body=Looking, answers={204: None}, refusals=[NotFound])
    def put(self, request: Request, id: UUID, body: Looking) -> Response:
        """Says that the caller is looking at the match, and needs no notification, or that they have looked away."""
        player = rate_limited_player(request, PUSH_CHANGES)
        seat, until = own_seat(MatchState.read(id), player), timezone.now() + LOOKING_LASTS * body.looking
        facts = {"looking_until": until, **body.model_dump(include={"seen"}, exclude_none=True)}
        Attention.objects.update_or_create(seat=seat, defaults=facts)
        if not body.looking:
            waits.look_again(Seat.objects.filter(id=seat.id))
        return Response(status=204)
