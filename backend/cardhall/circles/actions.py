"""What a player can do with a circle. Each locks the player and then the circle, so that the limits are exact."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from cardhall.circles.access import admits, circle_of
from cardhall.circles.models import Circle, new_code
from cardhall.circles.refusals import AccountRequired, CircleFull, NotOwner, TooManyCircles, UnknownCircleLink
from cardhall.players.models import Player, lock_players

MOST_CIRCLES = 20
MOST_MEMBERS = 100


@transaction.atomic
def create(caller: Player, name: str) -> tuple[Circle, bool]:
    """Returns the caller's circle of that name, and whether it was just created."""
    player = lock_account(caller)
    for circle in Circle.objects.filter(name=name, members__player=player):
        if circle.owner() == player:
            return circle, False
    require_room(player)
    circle = Circle.objects.create(name=name)
    circle.members.create(player=player)
    return circle, True


@transaction.atomic
def join(caller: Player, found: Circle) -> Circle:
    player = lock_account(caller)
    # The link may have been renewed since it was looked up.
    circle = Circle.objects.select_for_update().filter(code=found.code).first()
    if not (circle and admits(circle, player)):
        raise UnknownCircleLink
    if not circle.members.filter(player=player).exists():
        require_room(player)
        if circle.roster().count() >= MOST_MEMBERS:
            raise CircleFull(limit=MOST_MEMBERS)
        circle.members.create(player=player)
    return circle


def leave(player: Player, circle_id: UUID) -> None:
    with locked(player, circle_id) as circle:
        drop(circle, player)


@transaction.atomic
def leave_all(player: Player) -> None:
    for circle in Circle.objects.select_for_update(of=["self"]).filter(members__player=player).order_by("id"):
        drop(circle, player)


def remove(owner: Player, circle_id: UUID, player_id: UUID) -> Circle:
    """Removes a member, who cannot rejoin until the link is renewed. It does nothing for a non-member."""
    with owned(owner, circle_id) as circle:
        if circle.members.filter(player_id=player_id).exclude(player=owner).delete()[0]:
            circle.removed.add(player_id)  # type: ignore[arg-type]
    return circle


def renew_link(owner: Player, circle_id: UUID) -> Circle:
    with owned(owner, circle_id) as circle:
        circle.code = new_code()
        circle.save(update_fields=["code"])
        circle.removed.clear()
    return circle


def rename(owner: Player, circle_id: UUID, name: str) -> Circle:
    with owned(owner, circle_id) as circle:
        circle.name = name
        circle.save(update_fields=["name"])
    return circle


def delete(owner: Player, circle_id: UUID) -> None:
    with owned(owner, circle_id) as circle:
        circle.delete()


@contextmanager
def locked(player: Player, circle_id: UUID) -> Iterator[Circle]:
    with transaction.atomic():
        lock_players(player)
        Circle.objects.select_for_update(of=["self"]).filter(id=circle_id, members__player=player).first()
        yield circle_of(player, circle_id)


@contextmanager
def owned(player: Player, circle_id: UUID) -> Iterator[Circle]:
    with locked(player, circle_id) as circle:
        if circle.owner() != player:
            raise NotOwner
        yield circle


def lock_account(caller: Player) -> Player:
    if (player := lock_players(caller)).guest:
        raise AccountRequired
    return player


def require_room(player: Player) -> None:
    if player.memberships.count() >= MOST_CIRCLES:
        raise TooManyCircles(limit=MOST_CIRCLES)


def drop(circle: Circle, player: Player) -> None:
    circle.members.filter(player=player).delete()
    if not circle.members.exists():
        circle.delete()
