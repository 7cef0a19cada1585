from uuid import uuid4

import pytest

from cardhall.circles import access, actions
from cardhall.circles.models import Circle
from cardhall.players.models import Player
from tests.accounts.members import PASSWORD, sign_up
from tests.daily.field import DAILY, board, enter, ranking
from tests.people import ok, refusal


def start(owner, *members, name="Family"):
    circle = ok(owner.post("/circles", json={"name": name}), 201)
    for member in members:
        ok(join(member, circle))
    return circle | {"path": f"/circles/{circle['id']}"}


def join(person, circle):
    return person.post(f"/circle-links/{circle['code']}/join")


def names(person, circle):
    return [member["name"] for member in ok(person.get(circle["path"]))["members"]]


def test_every_board_narrows_to_a_circle(member, time_passes):
    ann, bo, stranger = member("Ann"), member("Bo"), member("Stranger")
    only = {"circle": start(ann, bo)["id"]}
    for person, score in ((ann, 80), (bo, 120), (stranger, 180)):
        enter(person, score)
    assert ranking(ann, **only) == [(1, "Bo", 120), (2, "Ann", 80)]
    assert (board(ann, **only)["me"]["out_of"], board(ann)["me"]["rank"]) == (2, 3)
    for period in ("week", "month"):
        page = ok(ann.get(f"/standings/all/{period}", params=only))
        assert ([row["name"] for row in page["results"]], page["me"]["rank"], page["entries"]) == (["Bo", "Ann"], 2, 2)
    time_passes(days=7)
    (week,) = ann.all_of("/standings/all/week/winners", **only)
    assert [row["name"] for row in week["winners"]] == ["Bo"]


def test_an_outsider_cannot_tell_a_circle_from_none(member, visitor):
    real, outsider = start(member("Ann"))["id"], member("Eve")

    def answers(person, id):
        boards = (f"{DAILY}/leaderboard", "/standings/all/week", "/standings/all/week/winners")
        asked = [person.get(path, params={"circle": id}) for path in boards]
        asked += [person.request(method, f"/circles/{id}", json={"name": "Mine"}) for method in ("GET", "PATCH")]
        asked += [person.post(f"/circles/{id}/{action}") for action in ("leave", "link")]
        return [(answer.status_code, answer.json()["code"], answer.json()["detail"]) for answer in asked]

    assert {status for status, *_ in answers(outsider, real)} == {404}
    for person in (outsider, visitor()):
        assert answers(person, real) == answers(person, str(uuid4()))


def test_a_second_tap_makes_no_second_circle_or_member(member):
    ann, bo = member("Ann"), member("Bo")
    circle = start(ann, bo, bo)
    assert ok(ann.post("/circles", json={"name": "Family"}))["id"] == circle["id"]
    assert names(ann, circle) == ["Ann", "Bo"]


def test_a_guest_sees_the_invitation_and_is_asked_to_sign_up(member, me):
    circle = start(member("Ann"))
    shown = ok(me.get(f"/circle-links/{circle['code'].upper()}"))
    assert shown == {"name": "Family", "owner": "Ann", "size": 1, "circle_id": None}
    assert refusal(join(me, circle)) == refusal(me.post("/circles", json={"name": "Mine"})) == (403, "account_required")


def test_someone_removed_stays_out_until_the_link_is_renewed(member):
    ann, bo = member("Ann"), member("Bo")
    circle = start(ann, bo)
    assert refusal(bo.delete(f"{circle['path']}/members/{ann.id}")) == (403, "not_owner")
    ok(ann.delete(f"{circle['path']}/members/{bo.id}"))
    assert refusal(join(bo, circle)) == (404, "unknown_circle_link")
    renewed = ok(ann.post(f"{circle['path']}/link"))
    assert refusal(join(member("Cy"), circle)) == (404, "unknown_circle_link")
    ok(join(bo, renewed))


def test_a_circle_outlives_its_owner_and_ends_with_its_last_member(member):
    ann, bo, cy = member("Ann"), member("Bo"), member("Cy")
    circle = start(ann, bo, cy)
    ok(ann.post(f"{circle['path']}/leave"), 204)
    assert ok(bo.get(circle["path"]))["owned"]
    Player.objects.filter(id=bo.id).update(banned=True)
    assert (names(cy, circle), ok(cy.get(circle["path"]))["owned"]) == (["Cy"], True)
    Player.objects.update(banned=False)
    for person in (bo, cy):
        ok(person.post(f"{circle['path']}/leave"), 204)
    assert not Circle.objects.exists()


def test_circles_and_members_have_limits(member, monkeypatch):
    monkeypatch.setattr(actions, "MOST_CIRCLES", 1)
    monkeypatch.setattr(actions, "MOST_MEMBERS", 2)
    ann, bo, cy = member("Ann"), member("Bo"), member("Cy")
    full = start(ann, bo)
    assert refusal(join(cy, full)) == (409, "circle_full")
    assert refusal(ann.post("/circles", json={"name": "Work"})) == (409, "too_many_circles")
    assert refusal(join(ann, start(cy))) == (409, "too_many_circles")


@pytest.mark.parametrize("name", ["", "   ", "x" * 200, 7])
def test_a_bad_name_is_refused(member, name):
    assert refusal(member("Ann").post("/circles", json={"name": name}))[0] == 400


def test_past_the_limit_on_guesses_a_right_one_is_refused_too(member, monkeypatch):
    monkeypatch.setattr(access, "GUESSES_A_PLAYER", access.GUESSES_A_PLAYER._replace(times=3, seconds=10**9))
    circle, eve = start(member("Ann")), member("Eve")
    for guess in ("0" * 20, "nonsense", "%00"):
        assert refusal(eve.get(f"/circle-links/{guess}")) == (404, "unknown_circle_link")
    assert refusal(join(eve, circle)) == (429, "too_often")


def test_circles_and_stars_are_exported_and_go_with_the_account(member, visitor):
    ada, bo = sign_up(visitor()), member("Bo")
    shared, _ = start(ada, bo), start(ada, name="Alone")
    enter(ada, 100)
    exported = ok(ada.get("/me/export"))
    assert [circle["name"] for circle in exported["circles"]] == ["Family", "Alone"]
    assert [total["stars"] for total in exported["standings"]] == [exported["dailies"][0]["stars"]] * 4
    ok(ada.post("/me/erase", json={"password": PASSWORD}), 204)
    assert (names(bo, shared), Circle.objects.count(), bo.all_of("/standings/all/week")) == (["Bo"], 1, [])
