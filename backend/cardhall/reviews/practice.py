"""A player tries their own mistakes again, and those that they miss come back."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, F, Min, Q, QuerySet
from django.utils import timezone

from cardhall.games.coach.advice import Note, Verdict
from cardhall.games.core.rules import IllegalMove
from cardhall.games.match.coaching import judge_instead
from cardhall.games.match.position import Position
from cardhall.lib.problems import NotFound
from cardhall.matches import log
from cardhall.matches.refusals import AgainstTheRules
from cardhall.matches.state import MatchState
from cardhall.matches.viewers import own_seat
from cardhall.players.models import Player
from cardhall.reviews import schemas
from cardhall.reviews.actions import open_to_review, require_open
from cardhall.reviews.models import Mistake

AFTER_A_MISS, AFTER_A_SUCCESS = timedelta(minutes=10), timedelta(days=1)
SOLVES_AFTER_A_MISS = 2
SERVED = 20
GAVE_UP = Verdict(grade="gave_up")


def practice_for(player: Player, game: str | None, kinds: list[str]) -> schemas.Practice:
    seats = open_to_review(player).filter(**{"game": game} if game else {})
    mistakes = Mistake.objects.filter(review__seat__in=seats, **{"kind__in": kinds} if kinds else {})
    now = timezone.now()
    due, later = Q(due_at__lte=now), Q(due_at__gt=now)
    counts = mistakes.aggregate(
        due=Count("id", filter=due),
        later=Count("id", filter=later),
        learned=Count("id", filter=Q(due_at=None)),
        next_due_at=Min("due_at", filter=later),
    )
    order = (F("tried_at").asc(nulls_last=True), "-review__seat_id", F("cost").desc(nulls_first=True), "seq")
    return schemas.Practice(**counts, mistakes=listed(mistakes.filter(due).order_by(*order)[:SERVED]))


def listed(mistakes: QuerySet[Mistake]) -> list[schemas.Mistake]:
    """Serialises the mistakes without loading their reviews' notes, which are long."""
    return [schemas.Mistake.of(each) for each in mistakes.select_related("review__seat").defer("review__deals")]


def find_mistake(state: MatchState, player: Player, seq: int) -> Mistake:
    require_open(state, own_seat(state, player))
    own = Mistake.objects.filter(review__seat__match=state.match, review__seat__player=player)
    if mistake := own.filter(seq=seq).select_related("review__seat").first():
        return mistake
    raise NotFound("Your review of this match has no mistake there.")


def position_of(state: MatchState, mistake: Mistake) -> Position:
    return log.position_at(state.match, mistake.seq - 1)


def answer_to(state: MatchState, mistake: Mistake) -> Note[Any]:
    notes = mistake.review.deals[mistake.deal - 1]["notes"]
    shape: Any = Note
    note: Note[Any] = shape[state.match.edition.rules.move_type].model_validate(
        next(note for note in notes if note["seq"] == mistake.seq)
    )
    return note


def try_again(state: MatchState, mistake: Mistake, move: Any | None) -> schemas.MistakeTry[Any]:
    """With no move, the player gives up and is shown the answer."""
    note = answer_to(state, mistake)
    verdict = GAVE_UP if move is None else judge(state, mistake, note, move)
    counted = reschedule(mistake, verdict.grade)
    return schemas.MistakeTry[Any](
        **dict(verdict), move=move, note=note, counted=counted, mistake=schemas.Mistake.of(mistake)
    )


def judge(state: MatchState, mistake: Mistake, note: Note[Any], move: Any) -> Verdict:
    match, seat, position = state.match, mistake.review.seat.number, position_of(state, mistake)
    try:
        # This only checks legality. The result is never shown, since a draw would reveal an unseen card.
        position.rules.apply(position.deal, seat, move)
    except IllegalMove as illegal:
        raise AgainstTheRules(position.game, illegal.reason) from None
    entries = log.entries_of(match, match.moves.filter(deal=mistake.deal))
    return judge_instead(log.before_deal_at(match, mistake.seq), entries, seat, note, move)


@transaction.atomic
def reschedule(mistake: Mistake, grade: str) -> bool:
    """Returns whether the try counts: only if the mistake is due, or is missed some time after the last try."""
    try:
        mistake.refresh_from_db(
            fields=["due_at", "to_solve", "tries", "misses", "tried_at"],
            from_queryset=Mistake.objects.select_for_update(),
        )
    except Mistake.DoesNotExist:
        raise NotFound from None
    now, missed = timezone.now(), grade in ("mistake", GAVE_UP.grade)
    due = mistake.due_at is not None and mistake.due_at <= now
    rested = mistake.tried_at is None or mistake.tried_at + AFTER_A_MISS <= now
    if not (due or (missed and rested)):
        return False
    if missed:
        mistake.to_solve, mistake.due_at = SOLVES_AFTER_A_MISS, now + AFTER_A_MISS
    else:
        mistake.to_solve -= grade != "unclear"
        mistake.due_at = now + AFTER_A_SUCCESS if mistake.to_solve else None
    mistake.tries, mistake.misses, mistake.tried_at = mistake.tries + 1, mistake.misses + missed, now
    mistake.save()
    return True
