from urllib.parse import urlsplit

from django.utils import timezone

from cardhall.players.models import digest_of
from cardhall.tables.models import Member, SeatLink
from tests.factories import play_on
from tests.people import ok, refusal
from tests.tables.scenes import gather, go_away, sitters, start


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
    lost = me.get(f"/matches/{match['id']}")
    assert (refusal(lost), lost.json()["params"]) == ((404, "not_found"), {"reason": "seat_moved"})
    assert ok(me.get(table))["unseated"] == "moved"
    assert refusal(claim(me, table, made)) == (404, "unknown_seat_link")


def test_a_person_keeps_their_id_and_name_in_a_browser_that_had_another_name(me, friend, stranger, table, match):
    assert ok(claim(stranger, table, link(friend, table)))["me"] == friend.id
    assert sitters(ok(me.get(table)))[1] == me.look(match)["seats"][1]["name"] == "Friend"


def test_a_watcher_who_is_handed_a_seat_stays_themselves_in_sight_of_all(me, friend, stranger, table, match):
    ok(stranger.post(f"{table}/watch"))
    shown = ok(claim(stranger, table, link(friend, table)))
    assert (shown["me"], shown["role"], shown["watchers"], sitters(shown)[1]) == (stranger.id, "player", [], "Stranger")
    assert (kinds(me, match)[-1], friend.look(match)["view"]["hand"]) == ("seat_given", None)


def test_a_seat_link_outlives_the_code_that_it_was_made_with(me, friend, visitor, table, settings):
    made = link(me, table)
    ok(me.delete(f"{table}/seats/1"))
    settings.INVITATION = "plum tree"
    assert refusal(visitor().post("/guests", json={"invitation": made["url"] + "x"})) == (403, "wrong_invitation")
    credentials = ok(visitor().post("/guests", json={"invitation": made["url"]}), 201)
    other = visitor().use_token(credentials["token"], None)
    assert refusal(claim(other, table, {"secret": "guess"})) == (404, "unknown_seat_link")
    assert ok(claim(other, table, made))["role"] == "host"


def test_between_matches_the_seat_keeps_its_wins_and_hosting(me, guest, table):
    Member.objects.update(wins=2)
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


def test_an_away_seat_changes_hands_at_the_next_deal_and_shows_no_earlier_hand(me, friend, stranger, table, match):
    path, own = f"/matches/{match['id']}", link(friend, table)
    go_away(match, 1)
    claimed = ok(claim(stranger, table, link(me, table, seat=1)))
    assert (claimed["role"], sitters(claimed)[1], stranger.look(match)["view"]["hand"]) == ("queued", "Friend", None)
    assert friend.look(match)["view"]["hand"]

    play_on(match, until=lambda position: position.number == 2)
    seen = stranger.look(match)
    assert (seen["seat"], len(seen["view"]["hand"]), seen["seats"][1]["away"]) == (1, 13, False)
    assert (kinds(me, match)[-1], friend.look(match)["view"]["hand"]) == ("seat_given", None)
    assert {frame["match"]["view"]["hand"] for frame in stranger.all_of(f"{path}/frames", deal=1)} == {None}
    assert refusal(claim(friend, table, own)) == (404, "unknown_seat_link")


def test_a_newcomer_does_not_see_the_secret_moves_of_the_seats_earlier_player(me, friend, stranger):
    match = start(me, table := gather(me, friend, game="cheat"))
    go_away(match, 1)
    ok(claim(stranger, table, link(me, table, seat=1)))
    play_on(match, until=lambda position: position.number == 2)
    log = stranger.all_of(f"/matches/{match['id']}/log", deal=1)
    assert {entry["move"]["type"] for entry in log if entry["move"] and entry["seat"] == 1} == {"claimed", "answered"}


def test_a_player_who_is_back_before_the_next_deal_keeps_their_seat(me, friend, stranger, table, match):
    go_away(match, 1)
    ok(claim(stranger, table, link(me, table, seat=1)))
    ok(friend.post(f"/matches/{match['id']}/return"))
    assert [ok(stranger.get(table))[key] for key in ("role", "unseated")] == ["watcher", "seat_kept"]
    go_away(match, 1)
    play_on(match, until=lambda position: position.number == 2)
    assert friend.look(match)["seat"] == 1


def test_a_seat_that_is_promised_in_the_last_deal_changes_hands_after_the_match(me, friend, stranger):
    match = start(me, table := gather(me, friend, options={"deals": 1}))
    go_away(match, 1)
    ok(claim(stranger, table, link(me, table, seat=1)))
    play_on(match)
    assert (ok(stranger.get(table))["seat"], ok(friend.get(table))["unseated"]) == (1, "moved")


def test_only_an_away_seat_is_given_and_only_by_the_host(me, friend, stranger, table, match):
    for seat in (1, 2, 9):
        assert refusal(me.post(f"{table}/seat-links", json={"seat": seat})) == (409, "seat_not_away")
    assert refusal(friend.post(f"{table}/seat-links", json={"seat": 0})) == (403, "not_host")
    assert refusal(stranger.post(f"{table}/seat-links", json={})) == (403, "not_seated")
    go_away(match, 0)
    assert refusal(friend.post(f"{table}/seat-links", json={"seat": 0})) == (403, "not_host")


def test_no_seat_is_given_away_at_a_listed_table(me, friend):
    table = gather(me, friend, listed=True)
    go_away(start(me, table), 1)
    assert refusal(me.post(f"{table}/seat-links", json={"seat": 1})) == (409, "table_listed")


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
