"""Circles as the API shows them."""

from datetime import datetime
from typing import Self
from uuid import UUID

from cardhall.api.responses import Page
from cardhall.circles import models
from cardhall.games.core.shapes import Shape
from cardhall.players.models import Player


class CircleSummary(Shape):
    id: UUID
    name: str
    size: int
    """How many members it has."""
    owned: bool
    """Whether the caller is its owner."""
    joined_at: datetime
    """When the caller joined."""

    @classmethod
    def of(cls, member: models.Member) -> Self:
        circle = member.circle
        owned = circle.owner() == member.player
        return cls(
            id=circle.id, name=circle.name, size=circle.roster().count(), owned=owned, joined_at=member.joined_at
        )


def circles_of(player: Player) -> list[CircleSummary]:
    return [CircleSummary.of(member) for member in player.memberships.select_related("circle").order_by("id")]


class CirclePage(Page[CircleSummary]):
    pass


class CircleMember(Shape):
    player: UUID
    name: str
    face: int
    joined_at: datetime
    owner: bool
    mine: bool
    """Whether it is the caller."""


class Circle(Shape):
    id: UUID
    name: str
    owned: bool
    """Whether the caller is its owner."""
    code: str
    """The secret in its link, with which any account can join."""
    invite_url: str
    members: list[CircleMember]
    """In the order that they joined. The first is the owner."""

    @classmethod
    def of(cls, circle: models.Circle, viewer: Player, hall_url: str) -> Self:
        members = [
            CircleMember(
                player=member.player.id,
                name=member.player.name,
                face=member.player.face,
                joined_at=member.joined_at,
                owner=place == 0,
                mine=member.player == viewer,
            )
            for place, member in enumerate(circle.roster())
        ]
        return cls(
            id=circle.id,
            name=circle.name,
            owned=any(member.owner and member.mine for member in members),
            code=circle.code,
            invite_url=f"{hall_url}/c/{circle.code}",
            members=members,
        )


class CircleInvitation(Shape):
    """All that a link shows before it is taken up."""

    name: str
    owner: str
    size: int
    """How many members it has."""
    circle_id: UUID | None
    """Null unless the caller is a member already."""

    @classmethod
    def of(cls, circle: models.Circle, viewer: Player | None) -> Self:
        players = [member.player for member in circle.roster()]
        return cls(
            name=circle.name,
            owner=players[0].name if players else "",
            size=len(players),
            circle_id=circle.id if viewer in players else None,
        )
