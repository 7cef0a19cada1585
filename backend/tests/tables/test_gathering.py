import pytest

from cardhall.tables.models import Table
from cardhall.tables.tasks import forget_old_tables
from tests.people import ok, refusal
from tests.tables.scenes import gather, let_pass, sitters, start

HOST_ONLY = [
    ("POST", "bots", {"level": "easy"}),
    ("DELETE", "seats/1", None),
    ("PUT", "clock", {"turn_seconds": 30}),
    ("POST", "start", {}),
]


def test_a_new_table_has_its_host_in_seat_0_and_no_clock(me):
    table = ok(me.post("/tables", json={"game": "sevens"}), 201)
    face = ok(me.get("/me"))["face"]
    assert table["seats"] == [
        {"id": me.id, "number": 0, "name": "Me", "bot": None, "face": face, "wins": 0, "absent": False}
    ]
    assert (table["seat"], table["host"], table["match_id"], table["turn_seconds"]) == (0, 0, None, None)
    assert table["invite_url"] == f"http://testserver/t/{table['code']}"
    assert ok(me.get(f"/tables/{table['code']}")) == table


@pytest.mark.parametrize("body", [{}, {"game": "chess"}, {"turn_seconds": 4}, {"turn_seconds": 604_801}])
def test_a_bad_table_is_refused(me, body):
    assert refusal(me.post("/tables", json=body and {"game": "sevens", **body})) == (400, "malformed")


def test_anyone_with_the_code_may_look_but_only_a_player_may_sit(table, visitor):
    assert ok(visitor().get(table))["seat"] is None
    assert refusal(visitor().post(f"{table}/join")) == (401, "not_authenticated")


def test_a_newcomer_takes_the_lowest_free_seat(me, stranger, table):
    ok(me.post(f"{table}/bots", json={"level": "hard"}))
    ok(me.delete(f"{table}/seats/1?bar=false"))
    assert sitters(ok(stranger.post(f"{table}/join"))) == {0: "Me", 1: "Stranger", 2: "hard"}
    assert refusal(me.delete(f"{table}/seats/3")) == (404, "not_found")


def test_a_full_table_says_so_but_lets_its_own_back(me, friend, stranger, table):
    for _ in range(2):
        ok(me.post(f"{table}/bots", json={"level": "easy"}))
    assert refusal(stranger.post(f"{table}/join")) == (409, "table_full")
    assert refusal(me.post(f"{table}/bots", json={"level": "easy"})) == (409, "table_full")
    assert ok(friend.post(f"{table}/join"))["seat"] == 1


def test_a_started_table_says_so_but_lets_its_own_back(friend, stranger, table, match):
    assert refusal(stranger.post(f"{table}/join")) == (409, "table_started")
    assert ok(friend.post(f"{table}/join"))["match_id"] == match["id"]


@pytest.mark.parametrize(("method", "route", "body"), HOST_ONLY)
def test_only_the_host_arranges_and_only_between_matches(me, friend, stranger, table, method, route, body):
    for other in (friend, stranger):
        assert refusal(other.request(method, f"{table}/{route}", json=body)) == (403, "not_host")
    start(me, table)
    assert refusal(me.request(method, f"{table}/{route}", json=body)) == (409, "table_started")


def test_sevens_needs_three_and_a_refused_start_changes_nothing(me, table):
    ok(me.post(f"{table}/bots", json={"level": "easy"}))
    before = ok(me.delete(f"{table}/seats/1"))
    assert refusal(me.post(f"{table}/start")) == (422, "wrong_seat_count")
    assert ok(me.get(table)) == before


def test_liverpool_starts_with_three_and_closes_the_gap(me, friend, stranger):
    table = gather(me, friend, stranger, game="liverpool")
    ok(me.post(f"{table}/bots", json={"level": "hard"}))
    ok(me.post(f"{table}/leave"))
    ok(friend.put(f"{table}/clock", json={"turn_seconds": 30}))
    started = ok(friend.post(f"{table}/start"))
    assert sitters(started) == {0: "Friend", 1: "Stranger", 2: "hard"}
    match = stranger.look({"id": started["match_id"]})
    assert (match["seat"], match["host"], match["turn_seconds"]) == (1, 0, 30)
    assert (match["kind"], match["origin"], match["hints_allowed"]) == ("table", started["code"], False)


def test_hosting_passes_on_and_does_not_come_back_with_the_seat(me, stranger, table):
    assert ok(me.post(f"{table}/leave"))["host"] == 1
    joined = ok(stranger.post(f"{table}/join"))
    assert (joined["seat"], joined["host"]) == (0, 1)
    assert sitters(ok(me.post(f"{table}/leave"))) == sitters(joined)


def test_a_table_expires_when_its_last_person_leaves(me, friend):
    table = gather(me)
    ok(me.post(f"{table}/bots", json={"level": "easy"}))
    assert ok(me.post(f"{table}/leave"))["host"] is None
    assert refusal(friend.post(f"{table}/join")) == (409, "table_expired")


def test_an_unplayed_table_expires_after_a_quiet_week_and_is_forgotten_a_year_later(me, stranger, table):
    let_pass(days=6)
    ok(stranger.post(f"{table}/join"))
    let_pass(days=6)
    ok(me.get(table))
    let_pass(days=1)
    forget_old_tables()
    assert refusal(me.get(table)) == refusal(me.post(f"{table}/join")) == (409, "table_expired")
    assert me.all_of("/tables") == []
    let_pass(days=365)
    forget_old_tables()
    assert not Table.objects.exists()


def test_a_table_never_expires_in_play(me, table, match):
    let_pass(days=1000)
    forget_old_tables()
    assert me.all_of("/tables") == [ok(me.get(table))]


def test_my_tables_are_listed_and_capped(me, friend, stranger, table, monkeypatch):
    monkeypatch.setattr("cardhall.tables.actions.TABLES_A_PLAYER", 2)
    second, theirs = gather(me), gather(stranger)
    assert [f"/tables/{listed['code']}" for listed in me.all_of("/tables")] == [second, table]
    assert refusal(me.post("/tables", json={"game": "sevens"})) == (409, "too_many_tables")
    assert refusal(me.post(f"{theirs}/join")) == (409, "too_many_tables")
    ok(me.post(f"{table}/leave"))
    ok(me.post(f"{theirs}/join"))


def test_a_seat_that_is_no_number_is_not_found(me, table):
    assert refusal(me.delete(f"{table}/seats/first")) == (404, "not_found")
