"""Rule options and table sizes, from the request to the record and the statistics."""

import pytest

from cardhall.games.match.verification import InvalidRecord, verify
from cardhall.games.registry import games, load_game
from tests.factories import play_on
from tests.people import ok, refusal
from tests.tables.scenes import gather, sitters, start


def finish(me, game="sevens", **more):
    match = me.start(game, **more)
    return play_on(match).position.totals[0], match


def test_every_game_is_described_to_anyone(visitor):
    listed = {each["game"]: each for each in ok(visitor().get("/games"))}
    assert list(listed) == list(games())
    assert (listed["liverpool"]["title"], listed["liverpool"]["highest_wins"]) == ("Liverpool Rummy", False)
    for name, each in listed.items():
        assert each["options"]["properties"]["deals"]["default"] == load_game(name).rules.deals
        assert each["rules"].startswith(f"# {each['title']}\n")
        assert all(f"`{option}`" in each["rules"] for option in each["options"]["properties"])


@pytest.mark.parametrize("game", games())
def test_a_short_match_says_so_everywhere(me, game):
    _, match = finish(me, game, options={"deals": 1})
    record = ok(me.get(f"/matches/{match['id']}/record"))
    verify(record)
    for shown in (match, me.look(match), ok(me.get("/matches"))["results"][0], record):
        assert shown["options"] == {"deals": 1}
    assert (me.look(match)["status"], match["deals"], len(record["deals"])) == ("finished", 1, 1)
    with pytest.raises(InvalidRecord, match=r"options\.trumps: this game has no such option"):
        verify({**record, "options": {"trumps": "S"}})


def test_defaults_are_left_out(me):
    assert me.start(options={"deals": 8})["options"] == {}


@pytest.mark.parametrize("path", ["/matches", "/tables"])
@pytest.mark.parametrize(
    "options",
    [{"deals": 0}, {"deals": 13}, {"deals": "3"}, {"deals": True}, {"deals": None}, {"Deals": 3}, {"self": 1}],
)
def test_a_bad_option_is_named(me, path, options):
    response = me.post(path, json={"game": "sevens", "bots": ["easy"] * 3, "options": options})
    assert refusal(response) == (400, "malformed")
    assert response.json()["params"]["field"] == f"options.{min(options)}"


def test_too_many_seats(me):
    assert refusal(me.post("/matches", json={"game": "sevens", "bots": ["easy"] * 6})) == (400, "wrong_seat_count")
    response = me.post("/tables", json={"game": "sevens", "size": 7})
    assert (response.status_code, response.json()["params"]["field"]) == (400, "size")


def test_a_table_has_its_size(me, guest):
    assert ok(me.get(gather(me)))["size"] == 4
    table = gather(me, guest(), guest(), game="liverpool", size=3)
    assert refusal(guest().post(f"{table}/join")) == (409, "table_full")


def test_the_host_changes_the_rules_between_matches(me, guest):
    friend, leaver = guest("Friend"), guest()
    table = gather(me, leaver, guest("Third"), friend)
    rules = {"game": "liverpool", "options": {"deals": 1}, "size": 3}
    assert refusal(me.put(f"{table}/rules", json=rules)) == (409, "too_many_seated")
    ok(leaver.post(f"{table}/leave"))
    assert refusal(friend.put(f"{table}/rules", json=rules)) == (403, "not_host")
    changed = ok(me.put(f"{table}/rules", json=rules))
    assert (rules.items() <= changed.items(), sitters(changed)) == (True, {0: "Me", 1: "Third", 2: "Friend"})

    match = me.look({"id": ok(me.post(f"{table}/start"))["match_id"]})
    assert (match["game"], match["deals"]) == ("liverpool", 1)
    assert refusal(me.put(f"{table}/rules", json=rules)) == (409, "table_started")
    play_on(match)
    ok(me.put(f"{table}/rules", json={"game": "sevens", "size": 4}))
    assert me.look(start(me, table))["options"] == {}


def test_scores_are_averaged_only_among_like_rules(me):
    short = [finish(me, options={"deals": 1})[0] for _ in range(2)]
    long, _ = finish(me, options={"deals": 2})
    sevens = ok(me.get("/me/statistics"))["games"][0]
    assert (sevens["played"], sevens["average"], sevens["best"]) == (3, sum(short) / 2, max(short))
    assert [(each["options"], each["seats"], each["played"], each["best"]) for each in sevens["variants"]] == [
        ({"deals": 1}, 4, 2, max(short)),
        ({"deals": 2}, 4, 1, long),
    ]
