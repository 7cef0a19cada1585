"""The same requests go down the shortcut and through the view, and must get the same answers and log."""

import asyncio
import logging
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx
import psycopg
import pytest
from django.contrib.sessions.models import Session
from django.db import transaction

from cardhall.accounts.models import Account
from cardhall.api.limits import BatchedRate, Rate
from cardhall.games.registry import games
from cardhall.gateway.application import Gateway
from cardhall.gateway.bridge import Bridge
from cardhall.matches.models import Deal, Match, Move, Seat
from cardhall.matches.turns import advance
from cardhall.matches.views import moves
from cardhall.matches.views.moves import Sent, play_together
from cardhall.players.callers import Caller
from cardhall.players.models import Player, Token
from cardhall.players.sessions import GUEST_KEY
from cardhall.server import shortcut
from cardhall.server.lanes import PLAY, lane_for
from cardhall.server.sessions import SessionStore
from tests.accounts.members import sign_up
from tests.factories import PlayerFactory, at_table, play_on, player_of, seat, start_clock
from tests.people import sensible_move
from tests.services import eventually


class Here(Executor):
    """Runs a lane's jobs on the test's own thread and connection, which hold its transaction."""

    def __init__(self):
        self.jobs = []

    def submit(self, *job):
        self.jobs.append(job)
        asyncio.get_running_loop().stop()


class Door:
    """The web process's ASGI application, which counts the requests that reach Django."""

    def __init__(self, application, pool):
        self.pool, self.viewed = pool, 0

        def counting(*arguments):
            self.viewed += 1
            return application(*arguments)

        self.view = Gateway(Bridge(counting, lane_for))
        self.shortcut = Gateway(shortcut.Shortcut(self.view.django))

    def send(self, gateway, request):
        loop = asyncio.new_event_loop()
        answering = loop.create_task(httpx.ASGITransport(gateway).handle_async_request(request))
        while not answering.done():
            with suppress(RuntimeError):
                loop.run_until_complete(answering)
            while self.pool.jobs:
                run, *arguments = self.pool.jobs.pop()
                run(*arguments)
        loop.run_until_complete((response := answering.result()).aread())
        loop.close()
        return response


@pytest.fixture
def both_ways(application, db, monkeypatch, caplog, time_passes):
    """Sends a request to the view and undoes it, then sends it as deployed. Returns its status and the way it took."""
    door = Door(application, Here())
    for lane in (PLAY, shortcut.BATCHES):
        monkeypatch.setattr(lane, "pool", door.pool)
    monkeypatch.setattr(moves, "close_old_connections", lambda: None)
    caplog.set_level(logging.INFO, "cardhall.requests")

    def outcome(gateway, request):
        caplog.clear()
        response = door.send(gateway, request)
        lines = [(line.getMessage(), getattr(line, "fields", {}) | {"ms": 0}) for line in caplog.records]
        rows = [
            [row | {"id": 0} for row in model.objects.order_by("pk").values()] for model in (Move, Deal, Match, Seat)
        ]
        return response.status_code, response.content, sorted(response.headers.multi_items()), lines, rows

    def send(person, match, headers=(), **body):
        body = body or {"json": {"step": match["step"], "move": sensible_move(match)}}
        request = person.build_request("POST", f"/matches/{match['id']}/moves", **body)
        person.add_csrf_token(request)
        request.headers.update({"X-Request-ID": "0123456789abcdef", **dict(headers)})
        request.read()
        with transaction.atomic():
            expected = outcome(door.view, request)
            transaction.set_rollback(True)
        door.viewed = 0
        assert outcome(door.shortcut, request) == expected
        return expected[0], "view" if door.viewed else "shortcut"

    return send


ARRIVALS = {
    "token": lambda visitor: visitor.become_guest(),
    "guest": lambda visitor: visitor.open_session(),
    "account": sign_up,
}


def my_turn(person, match):
    play_on(match, until=lambda position: 0 in position.to_act)
    return person.look(match)


@pytest.fixture
def known(visitor, both_ways):
    """Makes a host who has moved once, and so whose next move may take the shortcut."""

    def arrive(kind, game="sevens", options=None):
        person = ARRIVALS[kind](visitor())
        match = at_table(person, *["medium"] * 3, game=game, options=options)
        assert both_ways(person, my_turn(person, match)) == (200, "view")
        return person, my_turn(person, match)

    return arrive


@pytest.mark.parametrize(("game", "kind"), list(zip(games(), [*ARRIVALS] * 2, strict=True)))
def test_plain_moves_take_the_shortcut(known, both_ways, time_passes, game, kind):
    person, match = known(kind, game)
    start_clock(match, 30)
    for _ in range(3):
        time_passes(seconds=2)
        assert both_ways(person, my_turn(person, match)) == (200, "shortcut")


def test_a_new_deal_takes_the_shortcut_and_the_end_of_the_match_does_not(known, both_ways):
    def is_my_last_card(position):
        return (
            position.to_act == (0,) and len(position.deal.hands[0]) == 1 and position.legal_moves(0)[0].type == "play"
        )

    person, match = known("token", options={"deals": 12})
    assert play_on(match, until=is_my_last_card).position.number < 12
    before = person.look(match)
    assert both_ways(person, before) == (200, "shortcut")
    assert person.look(match)["deal"] == before["deal"] + 1
    play_on(match)
    assert both_ways(person, before, json={"step": before["step"] + 1, "move": sensible_move(before)}) == (409, "view")


def test_every_refusal_and_repeat_is_the_views(known, both_ways, time_passes):
    person, match = known("guest")
    step, move = match["step"], sensible_move(match)
    unheld = next(card for card in ("KS", "KH", "KD", "KC", "AS") if card not in match["view"]["hand"])
    for status, sent in [
        (400, {"content": b"{", "headers": {"Content-Type": "application/json"}}),
        (400, {"json": {"step": step, "move": {"type": "dance"}}}),
        (409, {"json": {"step": step + 1, "move": move}}),
        (422, {"json": {"step": step, "move": {"type": "play", "card": unheld}}}),
        (413, {"json": {"step": step, "move": move, "padding": " " * 70_000}}),
        (403, {"headers": {"X-CSRFToken": "x" * 32}}),
        (403, {"headers": {"Origin": "http://elsewhere.test"}}),
        (401, {"headers": {"Authorization": "Bearer unknown"}}),
        (400, {"headers": {"Host": "not a host"}}),
    ]:
        assert both_ways(person, match, **sent) == (status, "view")
    assert both_ways(person, match, headers={"Traceparent": "a proxy's"}) == (200, "shortcut")
    assert both_ways(person, match) == (200, "view")


def test_the_view_sees_each_caller_again_after_a_while(known, both_ways, monkeypatch):
    monkeypatch.setattr(shortcut, "REMEMBERED_SECONDS", 0)
    assert both_ways(*known("token")) == (200, "view")


def test_a_form_with_the_csrf_token_in_its_body_sets_no_precedent(known, both_ways):
    person, match = known("guest")
    form = {"Content-Type": "application/x-www-form-urlencoded", "X-CSRFToken": ""}
    smuggled = f"&csrfmiddlewaretoken={person.cookies['csrftoken']}&"
    body = {"step": match["step"], "move": sensible_move(match), "and": smuggled}
    assert both_ways(person, match, form, json=body) == (200, "view")
    assert both_ways(person, my_turn(person, match), form) == (403, "view")


def become_another_guest():
    session = SessionStore(Session.objects.get().session_key)
    session[GUEST_KEY] = str(PlayerFactory().id)
    session.save()


@pytest.mark.parametrize(
    ("kind", "event", "status"),
    [
        *((kind, lambda: Player.objects.update(banned=True), 403) for kind in ARRIVALS),
        ("token", lambda: Token.objects.all().delete(), 401),
        ("guest", lambda: Session.objects.all().delete(), 401),
        ("guest", become_another_guest, 404),
        ("account", lambda: Account.objects.update(password="another"), 401),
        ("token", lambda: Seat.objects.filter(number=0).update(player=PlayerFactory()), 404),
        ("token", lambda: Match.objects.update(damaged=True), 409),
    ],
)
def test_a_ban_a_revocation_or_a_lost_seat_takes_effect_at_once(known, both_ways, kind, event, status):
    person, match = known(kind)
    event()
    assert both_ways(person, match) == (status, "view")


def sent_by(person, match):
    player, body = player_of(person), {"step": match["step"], "move": sensible_move(match)}
    return Sent(
        Match.objects.get(id=match["id"]).id,
        Caller(player, player.tokens.get()),
        httpx.Request("POST", "/", json=body).read(),
    )


@pytest.fixture
def waiting(guest, monkeypatch):
    """Makes moves that are ready to be played together, each in a match of its own."""
    monkeypatch.setattr(moves, "close_old_connections", lambda: None)

    def make(count):
        people = [guest() for _ in range(count)]
        matches = [seat(person, "easy", "easy", "easy") for person in people]
        Seat.objects.filter(number=0).update(token_since=1)
        return [sent_by(person, person.look(match)) for person, match in zip(people, matches, strict=True)]

    return make


def stored_by_people():
    return set(Move.objects.filter(by="token").values_list("match_id", flat=True))


def test_one_bad_move_in_a_batch_fails_alone_and_a_double_is_applied_once(waiting):
    good, garbled, banned, doubled = waiting(4)
    Player.objects.filter(id=banned.caller.player.id).update(banned=True)
    answers = play_together([garbled._replace(body=b"["), good, banned, doubled, doubled])
    assert list(map(bool, answers)) == [False, True, False, True, False]
    assert (stored_by_people(), Move.objects.filter(by="token").count()) == ({good.match_id, doubled.match_id}, 2)


def test_the_shortcut_counts_each_move_once_against_the_rate(waiting, monkeypatch):
    monkeypatch.setattr(moves, "MOVES", BatchedRate(Rate("moves", 1, seconds=10**9)))
    (sent,) = waiting(1)
    assert play_together([sent._replace(body=b"[")]) == [None]
    assert play_together([sent]) != [None]
    advance(sent.match_id)
    with pytest.raises(moves.TooOften):
        moves.try_move(moves.MatchState.read(sent.match_id), sent.caller, sent.body)


@pytest.mark.deployed
def test_a_batch_takes_three_statements_however_many_moves(
    waiting, django_assert_num_queries, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        batch = waiting(5)
    with django_assert_num_queries(3):
        assert all(play_together(batch))


@pytest.mark.deployed
def test_a_locked_match_delays_no_other(stack):
    def ready(person):
        match = person.turn(person.move(person.turn(person.start())))
        return partial(person.move, match), match["id"]

    (blocked, match_id), (free, _) = ready(stack.guest()), ready(stack.guest())
    with ThreadPoolExecutor() as threads, psycopg.connect(stack.environment["DATABASE_URL"]) as holder:
        holder.execute("SELECT 1 FROM matches_match WHERE id = %s FOR NO KEY UPDATE", [match_id])
        waiting = threads.submit(blocked)
        waits = "SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        eventually(lambda: holder.execute(waits).fetchone())
        free()
        assert not waiting.done()
    assert waiting.result()
