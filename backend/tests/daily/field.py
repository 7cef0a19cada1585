"""People at a Daily."""

from datetime import UTC, date, datetime, timedelta

from cardhall.daily import days, leaderboard
from cardhall.daily.models import Attempt
from cardhall.daily.players import rank_open_attempts
from cardhall.games.registry import load_game
from cardhall.players.models import Player
from tests.factories import AccountFactory, play_on
from tests.people import ok

DATE = "2031-03-14"
NOON = datetime(2031, 3, 14, 12, tzinfo=UTC)
MIDNIGHT = NOON + timedelta(hours=12)
CLOSE = MIDNIGHT + timedelta(hours=1)
DAILY = f"/daily/sevens/{DATE}"


def player_of(person):
    return Player.objects.get(id=person.id)


def sign_up(person):
    player = player_of(person)
    player.user = AccountFactory(username=player.name)
    player.save()
    rank_open_attempts(player)
    return person


def start(person, daily=DAILY):
    return ok(person.post(f"{daily}/attempt", json={}), 201)


def play(person, daily=DAILY):
    """A whole attempt, as Medium would play it. Returns the finished match."""
    play_on(match := start(person, daily))
    return person.look(match)


def enter(person, score, game="sevens", day=DATE, **facts):
    """An attempt given its score directly, for tests of the board rather than of play."""
    match = start(person, f"/daily/{game}/{day}")
    give_score(match["id"], load_game(game), score, **facts)
    return match


def give_score(match_id, game, score, **facts):
    """All of it is made in the first deal. By default it is priced with no accuracy, so its stars are the score's."""
    facts = {"priced": True, **facts}
    deal_scores = [score - game.rules.opening_total, *[0] * (game.rules.deals - 1)]
    leaderboard.amend(
        Attempt.objects.filter(match_id=match_id), score=score, deal_scores=deal_scores, in_time=True, **facts
    )


def the_daily(game="sevens"):
    return days.daily_on(load_game(game), date.fromisoformat(DATE))


def board(person, daily=DAILY, **params):
    return ok(person.get(f"{daily}/leaderboard", params=params))


def lines(rows):
    return [(row["rank"], row["name"], row["score"]) for row in rows]


def ranking(person, daily=DAILY, **params):
    return lines(board(person, daily, **params)["results"])


def table(person, path="sevens/week", **params):
    return [(row["rank"], row["name"], row["stars"]) for row in person.all_of(f"/standings/{path}", **params)]


def circle_of(owner, *members):
    circle = ok(owner.post("/circles", json={"name": "Family"}), 201)
    for member in members:
        ok(member.post(f"/circle-links/{circle['code']}/join"))
    return circle["id"]
