import pytest

from cardhall.players.models import FACES
from tests.factories import seat
from tests.people import ok, refusal
from tests.tables.scenes import gather, start


def test_players_start_with_various_faces(guest):
    faces = {ok(guest().get("/me"))["face"] for _ in range(12)}
    assert len(faces) > 1
    assert faces <= set(range(FACES))


def test_a_chosen_face_shows_at_the_table_and_in_its_match(me, guest):
    friend = guest("Friend")
    table = gather(me, friend)
    assert ok(me.put("/me/face", json={"face": 0}))["face"] == 0
    ok(friend.put("/me/face", json={"face": FACES - 1}))
    match = start(me, table)
    for seats in (ok(friend.get(table))["seats"], friend.look(match)["seats"]):
        assert [seat["face"] for seat in seats] == [0, FACES - 1, None, None]


@pytest.mark.parametrize("face", [-1, FACES, "3", None])
def test_only_a_face_that_there_is_can_be_chosen(me, face):
    assert refusal(me.put("/me/face", json={"face": face})) == (400, "malformed")


def test_a_seat_played_by_token_says_so(me, visitor):
    person = visitor().open_session("Ada")
    for player, by_token in ((me, True), (person, False)):
        match = seat(player, "medium", "medium", "medium")
        assert player.move(player.look(match))["seats"][0]["by_token"] is by_token
