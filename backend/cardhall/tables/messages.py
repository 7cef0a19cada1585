"""What people write to each other at an invited table."""

import unicodedata
from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator, WithJsonSchema

from cardhall.api.limits import Rate
from cardhall.database import keep_first
from cardhall.games.shapes import Shape
from cardhall.live.feeds import AsJsonText
from cardhall.players.models import Player
from cardhall.tables import models, watchers
from cardhall.tables.refusals import NotAtTable, ReactionsOnly

LONGEST, LONGEST_AS_TYPED = 300, 1200
KEPT = 200
MESSAGES = Rate("messages", 30, seconds=60)

# They would reorder or break the text around them.
UNWANTED = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200B, 0xFEFF]
)


def clean_text(typed: str) -> str:
    """One line, or ValueError."""
    too_long = ValueError(f"a message has at most {LONGEST} characters")
    if len(typed) > LONGEST_AS_TYPED:
        raise too_long
    text = unicodedata.normalize("NFC", " ".join(typed.split()).translate(UNWANTED)).strip()
    if len(text) > LONGEST:
        raise too_long
    if not text:
        raise ValueError("a message cannot be blank")
    return text


Text = Annotated[
    str, AfterValidator(clean_text), WithJsonSchema({"type": "string", "minLength": 1, "maxLength": LONGEST})
]


class Message(Shape):
    id: int
    player: UUID
    name: str
    text: str
    """Plain text, on one line."""
    at: datetime

    @classmethod
    def of(cls, row: models.Message) -> "Message":
        return cls(id=row.id, player=row.player.id, name=row.player.name, text=row.text, at=row.at)


class MessageEvent(Shape):
    event: Literal["message"]
    data: Annotated[Message, AsJsonText]


def require_talker(table: models.Table, player: Player) -> None:
    if not (table.chair_of(player) or watchers.visit(player, table=table)):
        raise NotAtTable
    if table.listed:
        raise ReactionsOnly


def latest(table: models.Table) -> list[Message]:
    return [Message.of(row) for row in table.messages.select_related("player").order_by("-id")[:KEPT]]


def write(table: models.Table, player: Player, text: str) -> Message:
    row = table.messages.create(player=player, text=text)
    keep_first(table.messages.all(), "-id", KEPT)
    return Message.of(row)
