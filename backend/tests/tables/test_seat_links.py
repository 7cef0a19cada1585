from urllib.parse import urlsplit

from django.utils import timezone

from cardhall.players.models import digest_of
from cardhall.tables.models import Chair, SeatLink
from tests.factories import play_on
from tests.people import ok, refusal
from tests.tables.scenes import gather, go_away, sitters


def link(person, table, **body):
    return ok(person.post(f"{table}/seat-links", json=body), 201)


def claim(person, table, made):
    return person.post(f"{table}/claim", json={"secret": made["secret"]})


def kinds(person, match):
    return [entry["kind"] for entry in person.all_of(f"/matches/{match['id']}/log")]


def test_a_guest_takes_their_seat_name_and_hand_to_another_browser(me, friend, visitor, table, match):
    before, made, other = me.look(match), link(me, table), visitor().open_session()
    assert sitters(ok(claim(other, table, made)))[0] == "Me"
    assert other.look(match) == before
    assert refusal(me.get(f"/matches/{match['id']}")) == (404, "not_found")
    assert refusal(claim(me, table, made)) == (404, "unknown_seat_link")


def test_a_seat_that_changes_name_does_so_in_sight_of_all(me, friend, stranger, table, match):
    ok(claim(stranger, table, link(friend, table)))
    assert kinds(me, match)[-1] == "seat_given"


def test_between_matches_the_seat_keeps_its_wins_and_hosting(me, guest, table):
    Chair.objects.update(wins=2)
    shown = ok(claim(guest(), table, link(me, table)))
    assert (shown["seat"], shown["host"], shown["seats"][0]["wins"]) == (0, 0, 2)


def test_the_secret_is_only_in_the_fragment_and_is_stored_hashed(me, table):
    made = link(me, table)
    assert made["url"] == f"{ok(me.get(table))['invite_url']}#seat={made['secret']}"
    assert made["secret"] not in urlsplit(made["url"]).path
    assert SeatLink.objects.get().digest == digest_of(made["secret"])


def test_a_link_is_not_used_up_by_its_maker_or_by_a_refusal(me, friend, stranger, table):
    made = link(me, table)
    ok(claim(me, table, made))
    assert refusal(claim(friend, table, made)) == (409, "already_seated")
    assert refusal(claim(stranger, gather(friend), made)) == (404, "unknown_seat_link")
    ok(claim(stranger, table, made))


def test_a_link_dies_when_replaced_expired_or_its_player_leaves(me, friend, stranger, table, match):
    replaced, expired = link(me, table), link(me, table)
    assert refusal(claim(stranger, table, replaced)) == (404, "unknown_seat_link")
    SeatLink.objects.update(expires_at=timezone.now())
    left = link(friend, table)
    ok(friend.post(f"/matches/{match['id']}/leave"))
    for made in (expired, left):
        assert refusal(claim(stranger, table, made)) == (404, "unknown_seat_link")


def test_the_host_gives_an_away_seat_to_a_newcomer_in_sight_of_all(me, friend, stranger, table, match):
    hand, own = friend.look(match)["view"]["hand"], link(friend, table)
    go_away(match, 1)
    assert sitters(ok(claim(stranger, table, link(me, table, seat=1))))[1] == "Stranger"
    assert stranger.look(match)["view"]["hand"] == hand
    assert not me.look(match)["seats"][1]["away"]
    assert kinds(me, match)[-1] == "seat_given"
    assert refusal(claim(friend, table, own)) == (404, "unknown_seat_link")


def test_only_an_away_seat_is_given_and_only_by_the_host(me, friend, stranger, table, match):
    for seat in (1, 2, 9):
        assert refusal(me.post(f"{table}/seat-links", json={"seat": seat})) == (409, "seat_not_away")
    assert refusal(friend.post(f"{table}/seat-links", json={"seat": 0})) == (403, "not_host")
    assert refusal(stranger.post(f"{table}/seat-links", json={})) == (403, "not_seated")
    go_away(match, 0)
    assert link(friend, table, seat=0)["seat"] == 0


def test_a_gift_is_void_once_its_player_is_back_or_the_match_is_over(me, friend, stranger, table, match):
    go_away(match, 1)
    made = link(me, table, seat=1)
    ok(friend.post(f"/matches/{match['id']}/return"))
    assert refusal(claim(stranger, table, made)) == (409, "seat_not_away")
    play_on(match)
    assert refusal(claim(stranger, table, made)) == (409, "seat_not_away")


def test_one_who_left_has_seen_a_hand_and_cannot_take_another(me, friend, table, match):
    ok(friend.post(f"/matches/{match['id']}/leave"))
    assert refusal(claim(friend, table, link(me, table))) == (409, "already_seated")
