"""A person is named for, and credited with, only their own play."""

from unittest.mock import patch

import pytest

from cardhall.accounts.erasure import erase
from cardhall.matches.models import Handover, Match, Seat
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player
from cardhall.reviews.pricing import price_due
from cardhall.reviews.tasks import work_on_next
from tests.factories import play_on
from tests.people import ok, refusal
from tests.positions import seed_of
from tests.tables.scenes import gather, go_away, start


@pytest.fixture
def match(me, table):
    """Medium wins it from seat 1."""
    with patch("cardhall.matches.actions.new_seed", lambda: seed_of(0)):
        return start(me, table)


def played_by_person(person):
    return next(game["played"] for game in ok(person.get("/me/statistics"))["games"] if game["game"] == "sevens")


def wins(person, table):
    return [seat["wins"] for seat in ok(person.get(table))["seats"]]


def review(person, match):
    person.get(f"/matches/{match['id']}/review")
    price_due()
    with patch("cardhall.games.sevens.coach.SevensCoach.work_a_match", 800):
        while work_on_next():
            pass
    return ok(person.get(f"/matches/{match['id']}/review"))


def give_seat(host, table, match, newcomer):
    go_away(match, 1)
    secret = ok(host.post(f"{table}/seat-links", json={"seat": 1}), 201)["secret"]
    ok(newcomer.post(f"{table}/claim", json={"secret": secret}))
    deal = host.look(match)["deal"]
    return play_on(match, until=lambda position: position.number > deal)


def test_one_who_plays_and_wins_is_credited(friend, table, match):
    assert play_on(match).position.places[1] == 1
    assert (wins(friend, table)[1], played_by_person(friend), friend.all_of("/matches")[0]["credited"]) == (1, 1, True)


def test_one_who_leaves_before_moving_gets_no_win_and_no_praise_and_nor_does_the_bot(me, friend, table, match):
    ok(friend.post(f"/matches/{match['id']}/leave"))
    assert ok(friend.get(table))["unseated"] == "left"
    assert play_on(match).position.places[1] == 1
    assert (wins(me, table)[1], played_by_person(friend), friend.all_of("/matches")[0]["credited"]) == (0, 0, False)
    reviewed = review(friend, match)
    assert reviewed["own_moves"] == 0 < reviewed["moves"]
    assert (reviewed["accuracy"], reviewed["accuracy_pending"]) == (None, False)
    assert [(deal["notes"], deal["played"]) for deal in reviewed["deals"]] == [([], None)] * 8


def test_a_stand_ins_win_is_not_the_absent_players(me, friend, table, match):
    go_away(match, 1)
    while (state := MatchState.read(match["id"])).position.to_act:
        with locked_match(match["id"]) as writer:
            if writer.position.to_act == (0,):
                writer.play(0, writer.position.game.bots["medium"](writer.position.sight(0)), "player")
        advance(match["id"])
    assert state.position.places[1] == 1
    assert (wins(me, table)[1], played_by_person(friend), played_by_person(me)) == (0, 0, 1)


def test_a_newcomer_inherits_neither_moves_nor_wins(me, friend, stranger, table, match, monkeypatch):
    # With some cards a deal offers no real choice, and its review then has no `played`.
    monkeypatch.setattr("cardhall.matches.actions.new_seed", lambda: bytes(32))
    play_on(match)
    match = {"id": ok(me.post(f"{table}/rematch"))["match_id"]}
    play_on(match, until=lambda position: position.number == 6)
    given = give_seat(me, table, match, stranger).match.seq
    assert wins(me, table)[1] == 0
    play_on(match)

    assert me.look(match)["seats"][1]["former"] == [{"name": "Friend", "until": given}]
    assert not me.all_of(f"{table}/matches")[0]["seats"][1]["credited"]
    frames = ok(me.get(f"/matches/{match['id']}/frames", params={"after": given - 2, "limit": 2}))["results"]
    assert [frame["match"]["seats"][1]["name"] for frame in frames] == ["Friend", "Stranger"]
    assert played_by_person(stranger) == 0
    reviewed = review(stranger, match)
    assert [deal["played"] is not None for deal in reviewed["deals"]] == [False] * 6 + [True] * 2
    own_choices = sum(len(deal["notes"]) for deal in reviewed["deals"][6:])
    assert Seat.objects.get(player=stranger.id).priced_choices == own_choices
    assert friend.all_of("/matches")[0]["accuracy"] is None is not stranger.all_of("/matches")[0]["accuracy"]


def test_one_whose_seat_has_moved_is_told_so_and_cannot_take_another(me, friend, stranger, guest):
    table = gather(me, friend, guest("Cat"))
    match = start(me, table)
    give_seat(me, table, match, stranger)
    assert (friend.look(match)["role"], ok(friend.get(table))["unseated"]) == ("left", "moved")

    go_away(match, 2)
    secret = ok(me.post(f"{table}/seat-links", json={"seat": 2}), 201)["secret"]
    assert refusal(friend.post(f"{table}/claim", json={"secret": secret})) == (409, "already_seated")
    give_seat(me, table, match, friend)
    assert friend.look(match)["seat"] == 1
    assert len(friend.all_of("/matches")) == 1


def test_whoever_played_in_a_match_keeps_it_even_if_the_others_are_erased(me, friend, stranger, table, match):
    give_seat(me, table, match, stranger)
    (row,) = friend.all_of("/matches", status="playing")
    assert (row["id"], row["seat"], row["left"], row["credited"]) == (match["id"], 1, True, False)
    play_on(match)
    for other in (me, stranger):
        erase(Player.objects.get(id=other.id))
    assert ok(friend.get(f"/matches/{match['id']}/record"))["seed"]
    erase(Player.objects.get(id=friend.id))
    assert not Match.objects.exists()


def test_an_erased_players_name_is_kept_nowhere(me, friend, stranger, table, match):
    give_seat(me, table, match, stranger)
    for other in (friend, stranger):
        erase(Player.objects.get(id=other.id))
    assert {*Seat.objects.values_list("name", flat=True), *Handover.objects.values_list("name", flat=True)} == {
        "Me",
        "",
    }


def test_a_friend_who_deletes_their_data_was_not_a_bot(me, friend, match):
    erase(Player.objects.get(id=friend.id))
    seat = me.all_of("/matches")[0]["seats"][1]
    assert (seat["name"], seat["left"], seat["deleted"]) == ("", True, True)


def test_namesakes_are_told_apart_everywhere(guest):
    host = guest("Cleo")
    table = gather(host, guest("cleo"), guest("Сleo"))
    match = start(host, table)
    play_on(match)
    for shown in (ok(host.get(table)), host.look(match), host.all_of("/matches")[0]):
        assert [seat["name"] for seat in shown["seats"]] == ["Cleo", "cleo (2)", "Сleo (3)", "Cleo (4)"]
