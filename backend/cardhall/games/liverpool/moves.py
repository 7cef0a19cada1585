from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from cardhall.games.core.cards import PACK_ORDER, Cards, NamedCard
from cardhall.games.core.shapes import Shape
from cardhall.games.liverpool.contracts import DECK, Kind

End = Literal["low", "high"]
ENDS: tuple[End, ...] = ("low", "high")


class BuyDiscard(Shape):
    """Ask for the top discard out of turn. It comes with a card from the stock."""

    type: Literal["buy"] = "buy"


class PassDiscard(Shape):
    """Decline to buy the top discard."""

    type: Literal["pass"] = "pass"


class DrawCard(Shape):
    """Take the top card of a pile."""

    type: Literal["draw"] = "draw"
    pile: Literal["stock", "discard"] = Field(alias="from")


class NewMeld(Shape):
    kind: Kind
    cards: tuple[NamedCard, ...] = Field(max_length=len(DECK))
    """A run goes from low to high, with each joker in the place of the card that it stands for."""


class LayDown(Shape):
    """Put every meld of the contract on the table at once."""

    type: Literal["lay_down"] = "lay_down"
    melds: tuple[NewMeld, ...] = Field(max_length=len(DECK) // 3)


class AddCard(Shape):
    """Once down, put a card on anybody's meld."""

    type: Literal["add"] = "add"
    meld: int = Field(strict=True, ge=0, le=2**31 - 1)
    """Counts the table's melds from 0."""
    card: NamedCard
    end: End | None = Field(default=None, exclude_if=lambda end: end is None)
    """Given for a run, and only for a run."""


class SwapJoker(Shape):
    """Once down, put a card in the place of the joker that stands for it in a run, and take the joker."""

    type: Literal["swap"] = "swap"
    meld: int = Field(strict=True, ge=0, le=2**31 - 1)
    card: NamedCard


class DiscardCard(Shape):
    """End the turn."""

    type: Literal["discard"] = "discard"
    card: NamedCard


LiverpoolMove = TypeAliasType(
    "LiverpoolMove",
    Annotated[
        BuyDiscard | PassDiscard | DrawCard | LayDown | AddCard | SwapJoker | DiscardCard, Field(discriminator="type")
    ],
)

BUY = BuyDiscard()
PASS = PassDiscard()
DRAW_STOCK = DrawCard.model_validate({"from": "stock"})
DRAW_DISCARD = DrawCard.model_validate({"from": "discard"})
DISCARDS = {card: DiscardCard(card=card) for card in PACK_ORDER}


def played(move: LiverpoolMove | None) -> Cards:
    """Returns the cards that a move takes out of the hand."""
    if isinstance(move, LayDown):
        return tuple(card for meld in move.melds for card in meld.cards)
    return (move.card,) if isinstance(move, AddCard | SwapJoker | DiscardCard) else ()
