from functools import partial

import pytest

from cardhall.daily.models import Attempt
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.players.models import Player
from cardhall.reviews.pricing import price_due
from tests.accounts.members import PASSWORD, sign_in, sign_up
from tests.daily import field
from tests.factories import at_table, play_on
from tests.people import ok, refusal
from tests.scenes import at_once


@pytest.fixture
def newcomer(visitor):
    return visitor().open_session("Guest")


@pytest.fixture
def noon(time_passes):
    time_passes(to=field.NOON)


def history(person):
    return {match["id"]: match["status"] for match in person.all_of("/matches")}


def test_signing_in_brings_the_guests_matches_along(ada, newcomer):
    own, finished = ada.start("liverpool"), newcomer.start()
    play_on(finished)
    unfinished = newcomer.start()
    assert sign_in(newcomer).id == ada.id
    assert history(ada) == {own["id"]: "playing", finished["id"]: "finished", unfinished["id"]: "playing"}
    assert refusal(ada.post("/matches", json={"game": "sevens", "bots": ["easy"] * 3})) == (409, "match_in_progress")
    assert Player.objects.count() == 1


def test_a_client_signs_in_with_its_guests_token(ada, me):
    match = me.start()
    made = ok(me.post("/sign-in", json={"username": "ada", "password": PASSWORD}), 201)
    assert refusal(me.get("/me")) == (401, "not_authenticated")
    assert made["player"]["id"] == ada.id
    assert history(me.use_token(made["token"], ada.id)) == history(ada) == {match["id"]: "playing"}


def test_a_second_attempt_at_a_daily_is_marked_and_not_counted(noon, visitor):
    ada, guest = sign_up(visitor()), visitor().open_session()
    for person in (ada, guest):
        field.play(person)
    sign_in(guest)
    price_due()
    rows = guest.all_of("/matches")
    assert rows[0]["accuracy"] == rows[1]["accuracy"] is not None
    assert [(row["repeat"], row["credited"]) for row in rows] == [(True, False), (False, True)]
    assert sum(game["played"] for game in ok(ada.get("/me/statistics"))["games"]) == 1


def ticket_for(browser):
    return {"X-Sign-In-Ticket": ok(browser.post("/session/sign-in-ticket"))["ticket"]}


def copy_of(browser, visitor):
    copy = visitor()
    copy.cookies = dict(browser.cookies)
    return copy


@pytest.mark.parametrize("way", ["login", "signup", "transfer"])
def test_a_browser_that_misses_the_answer_is_signed_in_and_its_earlier_cookie_is_not(ada, newcomer, visitor, way):
    match, earlier = newcomer.start(), copy_of(newcomer, visitor)
    ticket, sender = ticket_for(newcomer), copy_of(newcomer, visitor)
    if way == "transfer":
        code = ok(visitor().open_session("Other").post("/me/transfer-code"), 201)["code"]
        ok(sender.post("/session/transfer", json={"code": code}, headers=ticket))
    else:
        account = {"username": "Ada" if way == "login" else "Other", "password": PASSWORD}
        ok(sender.post(f"{sender.origin}/_allauth/browser/v1/auth/{way}", json=account, headers=ticket))
    assert ok(newcomer.get("/me"))["name"] == ("Ada" if way == "login" else "Other")
    assert match["id"] in history(newcomer)
    assert ok(earlier.get("/session"))["player"] is None


def test_a_browser_that_misses_its_ticket_is_still_the_guest(newcomer, visitor):
    ticket_for(copy_of(newcomer, visitor))
    assert ok(newcomer.get("/me"))["name"] == "Guest"


@pytest.mark.parametrize("shown", [{}, {"X-Sign-In-Ticket": "a guess"}])
def test_a_cookie_that_was_planted_with_a_ticket_does_not_open_the_account(ada, newcomer, visitor, shown):
    ticket_for(newcomer)
    victim = copy_of(newcomer, visitor)
    account = {"username": "Ada", "password": PASSWORD}
    ok(victim.post(f"{victim.origin}/_allauth/browser/v1/auth/login", json=account, headers=shown))
    assert ok(newcomer.get("/session"))["player"] is None


def test_one_account_is_never_merged_into_another(ada, visitor):
    token = ok(visitor().post("/sign-up", json={"username": "Bo", "password": PASSWORD}), 201)["token"]
    bo = visitor().use_token(token, None)
    match = bo.start()
    ok(bo.post("/sign-in", json={"username": "Ada", "password": PASSWORD}), 201)
    assert (history(bo), history(ada)) == ({match["id"]: "playing"}, {})


def test_of_two_unfinished_solo_matches_the_accounts_stands(ada, newcomer):
    own, guests = ada.start(), newcomer.start()
    assert history(sign_in(newcomer)) == {own["id"]: "playing", guests["id"]: "abandoned"}


def test_at_one_table_the_accounts_seat_stands_and_a_bot_keeps_the_guests(ada, newcomer, me):
    match = at_table(newcomer, ada, me, "medium")
    seen = sign_in(newcomer).look(match)
    assert (seen["seat"], seen["host"], seen["status"]) == (1, 1, "playing")
    assert [seat["bot"] for seat in seen["seats"]] == ["medium", None, None, "medium"]
    advance(match["id"])
    assert set(MatchState.read(match["id"]).position.to_act) <= {1, 2}


def test_a_guests_own_table_is_played_on_by_the_account(ada, newcomer, me):
    code = ok(newcomer.post("/tables", json={"game": "sevens"}), 201)["code"]
    sign_in(newcomer)
    assert ok(me.post(f"/tables/{code}/join", json={}))["seats"][0]["name"] == "Ada"
    ok(ada.post(f"/tables/{code}/bots", json={"level": "easy"}))


@pytest.mark.parametrize(("begin", "kept_as"), [(field.play, "finished"), (field.start, "abandoned")])
def test_of_two_attempts_at_a_daily_the_accounts_stands(noon, ada, newcomer, begin, kept_as):
    own, guests = field.start(ada), begin(newcomer)
    assert ok(sign_in(newcomer).get(field.DAILY))["match_id"] == own["id"]
    assert history(ada) == {own["id"]: "playing", guests["id"]: kept_as}
    assert field.ranking(ada) == []


def test_a_daily_brought_into_an_account_is_never_ranked(noon, ada, newcomer):
    match = field.start(newcomer)
    sign_in(newcomer)
    play_on(match)
    assert (field.ranking(ada), str(Attempt.objects.get().player_id)) == ([], ada.id)


def test_a_guests_daily_is_ranked_on_signing_up(noon, newcomer):
    score = field.play(newcomer)["totals"][0]
    assert field.ranking(sign_up(newcomer)) == [(1, "Ada", score)]


def test_a_banned_guest_brings_nothing_and_cannot_sign_up(ada, newcomer):
    newcomer.start()
    Player.objects.filter(id=newcomer.id).update(banned=True)
    new = {"username": "Bo", "password": PASSWORD}
    assert newcomer.post(f"{newcomer.origin}/_allauth/browser/v1/auth/signup", json=new).status_code == 403
    assert history(sign_in(newcomer)) == {}


@pytest.mark.deployed
def test_of_guests_who_sign_up_or_in_at_once_one_gets_the_name_and_one_match_stands(stack):
    guests, given = [stack.guest(web=web) for web in (0, 1, 0, 1)], {"username": "Racer", "password": PASSWORD}
    matches = {guest.start()["id"] for guest in guests}
    signed_up = at_once(*(partial(guest.post, "/sign-up", json=given) for guest in guests))
    assert sorted(response.status_code for response in signed_up) == [201, 409, 409, 409]
    losers = [guest for guest, response in zip(guests, signed_up, strict=True) if response.is_error]
    tokens = [ok(each, 201)["token"] for each in at_once(*(partial(g.post, "/sign-in", json=given) for g in losers))]
    kept = history(stack.visitor().use_token(tokens[0], None))
    assert (set(kept), sorted(kept.values())) == (matches, ["abandoned"] * 3 + ["playing"])
