"""The export of everything stored about a player, except what is still secret from them."""

from collections.abc import Iterable
from datetime import date, datetime

from cardhall.accounts.programs import programs_of
from cardhall.accounts.tokens import TokenSummary
from cardhall.circles.schemas import CircleSummary, circles_of
from cardhall.daily.models import Attempt
from cardhall.daily.periods import Length
from cardhall.games.core.shapes import Shape
from cardhall.matches import openapi
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.models import Seat
from cardhall.matches.schemas import MatchSummary
from cardhall.matches.state import MatchState
from cardhall.matches.views.orders import AnyOrders
from cardhall.players.models import Player
from cardhall.players.views import Me
from cardhall.ratings.models import RatedSeat
from cardhall.ratings.schemas import PlayerRating, Program, RatingChange, ratings_of
from cardhall.reviews import practice
from cardhall.reviews import schemas as coaching
from cardhall.reviews.actions import open_to_review, own_part
from cardhall.reviews.models import Review
from cardhall.tables.models import ONLOOKING, Chair, Entrant, Message
from cardhall.tables.players import names_given


class ExportedPlayer(Me):
    email: str | None
    email_confirmed: bool
    turn_mail: bool
    created_at: datetime
    seen_on: date


class ExportedTable(Shape):
    code: str
    game: str
    seat: int
    wins: int


class ExportedSeason(Shape):
    table: str
    """The table's code, or empty if it has been replaced since the player left."""
    number: int
    points: int
    wins: int
    matches: int


class ExportedMessage(Shape):
    table: str
    """The table's code, or empty if it has been replaced since the writer left."""
    text: str
    at: datetime


class ExportedAttempt(Shape):
    game: str
    date: date
    match_id: str
    score: int | None
    by_token: bool
    ranked: bool
    why_unranked: str | None
    stars: int | None
    """Null unless it is ranked, at least in circles."""
    previewed: bool

    @classmethod
    def of(cls, attempt: Attempt) -> "ExportedAttempt":
        return cls(
            game=attempt.daily.game,
            date=attempt.daily.date,
            match_id=str(attempt.match_id),
            score=attempt.score,
            by_token=attempt.by_token,
            ranked=attempt.listed,
            why_unranked=None if attempt.score is None else attempt.why_unranked(),
            stars=attempt.stars if attempt.in_circles else None,
            previewed=attempt.previewed,
        )


class ExportedTotal(Shape):
    game: str
    period: Length
    first_date: date
    stars: int
    played: int


class ExportedMatch(MatchSummary):
    record: openapi.Record | None
    """Null while the seed is secret, and for a damaged match."""
    review: coaching.Review | None
    """Null unless one has been worked out."""
    mistakes: list[coaching.Mistake]
    """With how each has gone in practice."""
    rating: RatingChange | None
    """Null unless it has counted for the player's rating."""
    orders: AnyOrders | None
    """The standing orders that the player last gave."""


class Export(Shape):
    """Each page repeats everything but `matches`."""

    player: ExportedPlayer
    tokens: list[TokenSummary]
    tables: list[ExportedTable]
    seasons: list[ExportedSeason]
    watching: list[str]
    """Tables' codes."""
    messages: list[ExportedMessage]
    names: list[str]
    """Those that the player gave to tables and seasons."""
    push_endpoints: list[str]
    dailies: list[ExportedAttempt]
    standings: list[ExportedTotal]
    circles: list[CircleSummary]
    ratings: list[PlayerRating]
    programs: list[Program]
    """Their matches are public, at `/programs/{id}/matches`."""
    matches: list[ExportedMatch]
    next: str | None
    """The address of the page with the next matches, or null on the last."""


def export(player: Player, seats: Iterable[Seat], following: str | None) -> Export:
    email = player.user.email if player.user else None
    chairs = Chair.objects.filter(member__player=player).order_by("table")
    attempts = player.attempts.select_related("daily").order_by("daily__date", "id")
    return Export(
        player=ExportedPlayer(
            **dict(Me.of(player)),
            email=email or None,
            email_confirmed=bool(player.user and player.user.email_confirmed),
            turn_mail=bool(player.user and player.user.turn_mail),
            created_at=player.created_at,
            seen_on=player.seen_on,
        ),
        tokens=[TokenSummary.of(token) for token in player.tokens.order_by("created_at")],
        tables=[
            ExportedTable(code=code, game=game, seat=seat, wins=wins)
            for code, game, seat, wins in chairs.values_list("table__code", "table__game", "number", "member__wins")
        ],
        seasons=[
            ExportedSeason(
                table=row.season.table.code if row.member and row.member.invited else "",
                number=row.season.number,
                points=row.points,
                wins=row.wins,
                matches=row.matches,
            )
            for row in Entrant.objects.filter(member__player=player).select_related("season__table", "member")
        ],
        watching=list(player.table_memberships.filter(standing__in=ONLOOKING).values_list("table__code", flat=True)),
        messages=[
            ExportedMessage(table=row.table.code if row.member.invited else "", text=row.text, at=row.at)
            for row in Message.objects.filter(member__player=player).select_related("table", "member").order_by("id")
        ],
        names=names_given(player),
        push_endpoints=list(player.subscriptions.values_list("endpoint", flat=True)),
        dailies=[ExportedAttempt.of(attempt) for attempt in attempts],
        standings=exported_totals(player),
        circles=circles_of(player),
        ratings=ratings_of(player),
        programs=programs_of(player),
        matches=[exported_match(player, seat) for seat in seats],
        next=following,
    )


def exported_totals(player: Player) -> list[ExportedTotal]:
    """Returns the player's totals in the global standings over all clients."""
    totals = player.totals.filter(listed=True, contest__all_clients=True).select_related("contest")
    return [
        ExportedTotal(game=heading.game, period=heading.length, first_date=heading.first, stars=stars, played=played)
        for heading, stars, played in sorted((total.contest.heading, total.stars, total.played) for total in totals)
    ]


def exported_match(player: Player, seat: Seat) -> ExportedMatch:
    match, record = seat.match, None
    if match.seed_is_public:
        with skipping_damaged():
            record = dict(MatchState(match, list(match.seats.all())).record())
    review = Review.objects.filter(seat__in=open_to_review(player).filter(id=seat.id), due_at=None).first()
    counted = RatedSeat.objects.filter(seat=seat, rating__player=player, number__isnull=False)
    result = counted.first() if match.rated else None
    return ExportedMatch(
        **dict(MatchSummary.of(seat, player)),
        record=record and openapi.Record.model_construct(**record),
        review=review and coaching.Review.model_validate_json(own_part(review, seat).model_dump_json()),
        mistakes=practice.listed(review.mistakes.order_by("seq")) if review else [],
        rating=result and RatingChange.of(result),
        orders=AnyOrders(**seat.orders["orders"]) if seat.orders and seat.player_id == player.id else None,
    )
