import pytest

from cardhall.games.registry import load_game
from cardhall.matches import clock
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.ratings.models import RatedSeat
from cardhall.ratings.results import count_due
from tests.accounts.members import PASSWORD
from tests.factories import play_on
from tests.people import ok, refusal
from tests.ratings.scenes import change, ratings, settle
from tests.tables.scenes import gather, go_away, start


@pytest.fixture
def bo(account):
    return account("Bo")


def test_a_rated_table_is_for_accounts(ada, me):
    assert refusal(me.post("/tables", json={"game": "sevens", "rated": True})) == (403, "rated_needs_accounts")
    table = gather(ada, rated=True, listed=True)
    assert not ok(me.get(table))["joinable"]
    assert refusal(me.post(f"{table}/join")) == (403, "rated_needs_accounts")
    assert not ok(me.post("/lobby/join", json={"game": "sevens"}))["rated"]

    friendly = gather(ada, me)
    assert refusal(ada.put(f"{friendly}/rules", json={"game": "sevens", "rated": True})) == (
        403,
        "rated_needs_accounts",
    )
    ok(me.post(f"{friendly}/leave"))
    assert ok(ada.put(f"{friendly}/rules", json={"game": "sevens", "rated": True}))["rated"]


@pytest.mark.parametrize("other", [{"options": {"deals": 1}}, {"size": 3}], ids=str)
def test_a_rated_table_keeps_the_default_rules_and_four_seats(ada, other):
    rules = {"game": "durak", **other}
    assert refusal(ada.post("/tables", json=rules | {"rated": True})) == (400, "malformed")
    table = gather(ada, rated=True)
    assert refusal(ada.put(f"{table}/rules", json=rules)) == (400, "malformed")
    assert ok(ada.get(table))["game"] == "sevens"
    assert not ok(ada.put(f"{table}/rules", json=rules | {"rated": False}))["rated"]


def test_it_starts_only_when_full(ada, bo):
    table = gather(ada, bo, rated=True)
    ok(ada.post(f"{table}/bots", json={"level": "hard"}))
    assert refusal(ada.post(f"{table}/start")) == (422, "wrong_seat_count")


def test_no_seat_changes_hands_and_easy_stands_in(ada, bo, account):
    table, cleo = gather(ada, bo, rated=True), account("Cleo")
    go_away(match := start(ada, table), 1)
    assert clock.bot_levels(MatchState.read(match["id"]))[1] == "easy"
    assert refusal(ada.post(f"{table}/seat-links", json={"seat": 1})) == (409, "table_rated")
    listed = gather(ada, rated=True, listed=True)
    start(ada, listed)
    assert refusal(cleo.post(f"{listed}/join")) == (409, "table_started")


def test_easy_moves_when_the_clock_runs_out(ada, bo, monkeypatch):
    match, bots, asked = start(ada, gather(ada, bo, rated=True, turn_seconds=30)), load_game("sevens").bots, []
    deadline = play_on(match, until=lambda position: position.to_act == (0,)).match.deadline
    monkeypatch.setattr("cardhall.matches.turns.served_until", lambda: deadline)
    monkeypatch.setitem(bots.by_name, "easy", lambda sight: asked.append(sight.seat) or bots["medium"](sight))
    advance(match["id"])
    assert asked == [0]


def test_it_counts_for_everyone_even_if_all_leave(ada, bo):
    table = gather(ada, bo, rated=True)
    match = start(ada, table)
    for person in (ada, bo):
        ok(person.post(f"{table}/leave"))
    finish(match)
    assert [change(person, match)["matches"] for person in (ada, bo)] == [1, 1]


def test_a_week_with_everyone_away_ends_it(ada, bo, monkeypatch):
    match = start(ada, gather(ada, bo, rated=True))
    for seat in (0, 1):
        go_away(match, seat)
    monkeypatch.setattr("cardhall.matches.turns.has_passed", lambda at: True)
    finish(match)
    assert [ratings(person)[0]["matches"] for person in (ada, bo)] == [1, 1]


def test_it_counts_against_someone_who_has_been_erased(ada, bo):
    settle(bo, 1900)
    match = start(ada, gather(ada, bo, rated=True))
    ok(bo.post("/me/erase", json={"password": PASSWORD}), 204)
    play_on(match)
    count_due()
    assert RatedSeat.objects.get().opposition == (1900 + 1300 + 1300) / 3
    assert change(ada, match)["matches"] == 1


def test_a_friend_who_is_met_again_or_a_new_account_counts_for_little(ada, bo, account):
    for person in (ada, bo):
        settle(person, 1500)
    for friend in (bo, bo, bo, account("Second")):
        start(ada, gather(ada, friend, rated=True))
    weights = RatedSeat.objects.filter(rating__player=ada.id).order_by("seat_id").values_list("weight", flat=True)
    assert list(weights) == pytest.approx([1, 1 / 4, 1 / 9, (40 / 350) ** 2])


def test_a_profile_gives_the_record_between_two_and_nothing_private(ada, bo, visitor):
    places = play_on(start(ada, gather(ada, bo, rated=True))).position.places
    count_due()
    record = {"wins": places[0] < places[1], "losses": places[0] > places[1], "draws": places[0] == places[1]}
    public = {"name": "Bo", "face": ok(bo.get("/me"))["face"], "ratings": ratings(bo), "stars": 0}
    assert ok(ada.get("/players/bO")) == public | {"head_to_head": record}
    assert ok(visitor().get("/players/Bo")) == ok(bo.get("/players/Bo")) == public | {"head_to_head": None}
    for unknown in ("Nobody", "%00", "x" * 5000):
        assert refusal(ada.get(f"/players/{unknown}")) == (404, "not_found")


def finish(match):
    while MatchState.read(match["id"]).match.status == "playing":
        advance(match["id"])
    count_due()
