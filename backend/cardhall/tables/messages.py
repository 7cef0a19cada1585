"""What people write to each other at an invited table."""

import unicodedata
from datetime import datetime, timedelta
from typing import Annotated, Literal
from uuid import UUID

from django.utils import timezone
from pydantic import AfterValidator, WithJsonSchema

from cardhall.api.limits import Rate
from cardhall.games.core.shapes import Shape
from cardhall.lib.database import keep_first
from cardhall.live.feeds import AsJsonText
from cardhall.players.names import is_visible, limit_marks
from cardhall.tables import models
from cardhall.tables.refusals import ReactionsOnly
from cardhall.tables.visits import Visit

LONGEST, LONGEST_AS_TYPED = 300, 1200
KEPT = 200
REPEAT_WITHIN = timedelta(minutes=1)
MESSAGES = Rate("messages", 30, seconds=60)

# These control characters would reorder or break the text around them.
UNWANTED = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200B, 0xFEFF]
)


def clean_text(typed: str) -> str:
    """Returns the text as one normalised line. Raises ValueError if it is blank or too long."""
    too_long = ValueError(f"a message has at most {LONGEST} characters")
    if len(typed) > LONGEST_AS_TYPED:
        raise too_long
    text = unicodedata.normalize("NFC", " ".join(typed.split()).translate(UNWANTED)).strip()
    if len(text) > LONGEST:
        raise too_long
    if not any(map(is_visible, text)):
        raise ValueError("a message cannot be blank")
    return limit_marks(text)


Text = Annotated[
    str, AfterValidator(clean_text), WithJsonSchema({"type": "string", "minLength": 1, "maxLength": LONGEST})
]


class Message(Shape):
    id: int
    player: UUID
    """The writer's `id` at the table."""
    name: str
    """The writer's name at the table, as their seat would show it."""
    watcher: bool
    """The writer had no seat."""
    text: str
    """Plain text, on one line."""
    at: datetime

    @classmethod
    def of(cls, row: models.Message) -> "Message":
        writer = row.member
        return cls(id=row.id, player=writer.public_id, name=writer.name, watcher=row.watching, text=row.text, at=row.at)


class MessageEvent(Shape):
    event: Literal["message"]
    data: Annotated[Message, AsJsonText]


def since(table: models.Table, last_id: int) -> list[models.Message]:
    return list(table.messages.filter(id__gt=last_id).select_related("member").order_by("id"))


def readable(visit: Visit, rows: list[models.Message]) -> list[Message]:
    """Returns the messages written since the caller arrived, or none if they may not read messages."""
    if not (rows and visit.member and visit.may("talk")):
        return []
    return [Message.of(row) for row in rows if row.id > visit.member.messages_after]


def require_talker(visit: Visit) -> None:
    visit.require("talk")
    if visit.table.listed:
        raise ReactionsOnly


def write(visit: Visit, text: str, key: str) -> Message:
    """Stores a message, only once if the client retries. The caller must hold the table's lock."""
    member = visit.member
    assert member
    if key:
        row = member.messages.filter(key=key).first()
    else:
        last = member.messages.filter(at__gt=timezone.now() - REPEAT_WITHIN).order_by("id").last()
        row = last if last and last.text == text else None
    if not row:
        row = member.messages.create(table=visit.table, watching=visit.chair is None, key=key, text=text)
        keep_first(visit.table.messages.all(), "-id", KEPT)
    return Message.of(row)
