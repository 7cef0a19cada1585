from functools import cache
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from cardhall.games.core.cards import PACK_ORDER, Card, NamedCard
from cardhall.games.core.shapes import Shape


class DurakAttack(Shape):
    """Open a bout with any card, or throw in one whose rank is on the table."""

    type: Literal["attack"] = "attack"
    card: NamedCard


class DurakDefend(Shape):
    """Beat one attacking card."""

    type: Literal["defend"] = "defend"
    card: NamedCard
    against: NamedCard


class DurakTransfer(Shape):
    """Add a card of the attack's rank, and make the next seat the defender."""

    type: Literal["transfer"] = "transfer"
    card: NamedCard


class DurakTake(Shape):
    """Give up the defence, and pick up the table once the others have thrown in."""

    type: Literal["take"] = "take"


class DurakPass(Shape):
    """Throw nothing in."""

    type: Literal["pass"] = "pass"


DurakMove = TypeAliasType(
    "DurakMove",
    Annotated[DurakAttack | DurakDefend | DurakTransfer | DurakTake | DurakPass, Field(discriminator="type")],
)

TAKE = DurakTake()
PASS = DurakPass()
ATTACKS = {card: DurakAttack(card=card) for card in PACK_ORDER}
TRANSFERS = {card: DurakTransfer(card=card) for card in PACK_ORDER}


@cache
def defence(card: Card, against: Card) -> DurakDefend:
    return DurakDefend(card=card, against=against)
