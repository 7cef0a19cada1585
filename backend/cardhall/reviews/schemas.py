"""Hints, reviews and practice as the API shows them."""

from datetime import datetime
from typing import Any, Generic, TypeVar
from uuid import UUID

from pydantic import ConfigDict, Field

from cardhall.api.responses import Page
from cardhall.games.coach import advice
from cardhall.games.coach.advice import DealReview, Note, Verdict
from cardhall.games.core.rules import MoveT
from cardhall.games.core.shapes import Shape
from cardhall.games.match.picture import EntryT, MatchT
from cardhall.matches.openapi import Entry, Match, Move, named
from cardhall.reviews import models

ReviewT = TypeVar("ReviewT")


class StepHint(advice.Hint[MoveT], Generic[MoveT]):
    step: int
    """The decision that the hint is for."""


class SeatReview(Shape, Generic[MoveT]):
    seat: int
    moves: int
    """How many the seat made."""
    own_moves: int
    """How many of those the caller made, and not the clock, a bot or an earlier player. Only they are judged."""
    accuracy: float | None
    """How well the caller chose, from 0 to 100. Null until it is worked out, or if they made no real choice."""
    accuracy_pending: bool
    """The accuracy is still being worked out, as it is when a match from before release 1.2 is first opened."""
    hints: int
    """How many of the caller's moves were hinted."""
    deals: list[DealReview[MoveT]]


class Progress(Shape, Generic[ReviewT]):
    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    deals_done: int
    """How many deals have been played out, so that their mistakes are marked."""
    deals: int
    accuracy: float | None
    """As in the review."""
    review: ReviewT | None
    """The review so far, once every move is priced. Only its mistakes, with their reasons, are still to come."""
    worker_missing: bool = Field(False, exclude_if=lambda missing: not missing)
    """Sent only while the server has no worker for reviews, so that this one waits for its operator."""


class ReviewBacklog(Shape):
    unreviewed: int
    """How many of the caller's last ten finished matches have no review, and none on its way."""
    waiting: int
    """How many of their reviews are being worked out."""
    worker_missing: bool
    """The server has no worker for reviews, so those wait for its operator."""


class Mistake(Shape):
    """A position to practise, without its answer."""

    match_id: UUID
    game: str
    deal: int
    seq: int
    """The entry that the mistake made."""
    cost: float | None
    kind: str | None
    """One of a short list for each game. Null if its review was made before release 1.2."""
    due_at: datetime | None
    """From when practice serves it. Null once it is learned."""
    tries: int
    """How many have counted."""
    misses: int
    tried_at: datetime | None

    @classmethod
    def of(cls, mistake: models.Mistake) -> "Mistake":
        seat = mistake.review.seat
        own = {name: getattr(mistake, name) for name in cls.model_fields.keys() - {"match_id", "game"}}
        return cls(match_id=seat.match_id, game=seat.game, **own)


class Practice(Shape):
    due: int
    """How many mistakes are ready to be tried."""
    later: int
    """How many will come back."""
    learned: int
    next_due_at: datetime | None
    """When the first of those comes back."""
    mistakes: list[Mistake]
    """The first 20 that are due: those that have come back, then the latest match's, costliest first."""


class SeenMistake(Shape, Generic[EntryT, MatchT]):
    mistake: Mistake
    match: MatchT
    """As the caller saw it, just before the mistake."""
    log: list[EntryT]
    """The deal's entries until then."""


class MistakeTry(Verdict, Generic[MoveT]):
    grade: str
    """`best`: the review's better move. `good`: about as good. `mistake`: clearly worse. `unclear`: play-outs showed
    neither. `gave_up`: no move was sent."""
    move: MoveT | None
    note: Note[MoveT]
    """The answer: what the caller did in the match, and what was better."""
    counted: bool
    """Whether it changed when the mistake comes back. Only a try at one that is due does, or a fresh miss."""
    mistake: Mistake


AnyHint = StepHint[Any]

Hint = named("Hint", StepHint, Move)
Review = named("Review", SeatReview, Move, "One seat's choices, each judged on what the seat could know then.")
ReviewProgress = named("ReviewProgress", Progress, Review)
MistakePosition = named("MistakePosition", SeenMistake, (Entry, Match))
MistakePage = named("MistakePage", Page, Mistake)
TryResult = named("TryResult", MistakeTry, Move, "What a new choice was worth, on what the seat could know.")
