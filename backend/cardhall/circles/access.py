"""Looks up circles. To anyone who is not a member and has no link, a circle appears not to exist."""

import re
from uuid import UUID

from django.http import HttpRequest

from cardhall.api.limits import Rate, address, guessing
from cardhall.circles.models import CODE_LENGTH, Circle
from cardhall.circles.refusals import UnknownCircle, UnknownCircleLink
from cardhall.players.models import Player

CODE = re.compile(f"[0-9a-fA-F]{{{CODE_LENGTH}}}")

GUESSES_A_PLAYER = Rate("circle-guesses", 30, seconds=600)
GUESSES_AN_ADDRESS = Rate("all-circle-guesses", 300, seconds=600)


def circle_of(player: Player | None, circle_id: UUID) -> Circle:
    if player and (circle := Circle.objects.filter(id=circle_id, members__player=player).first()):
        return circle
    raise UnknownCircle


def circle_by_link(request: HttpRequest, code: str, player: Player | None) -> Circle:
    with guessing((GUESSES_AN_ADDRESS, address(request)), (GUESSES_A_PLAYER, player and player.id)):
        circle = Circle.objects.filter(code=code.lower()).first() if CODE.fullmatch(code) else None
        if circle and admits(circle, player):
            return circle
        raise UnknownCircleLink


def admits(circle: Circle, player: Player | None) -> bool:
    return circle.roster().exists() and not (player and circle.removed.contains(player))
