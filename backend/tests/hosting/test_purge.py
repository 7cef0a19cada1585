"""Guests who have been gone for over a year."""

from django.conf import settings
from django.contrib.sessions.models import Session

from cardhall.games.match.verification import verify
from cardhall.matches.models import Deal, Match, Move
from cardhall.players.models import Player, Token
from cardhall.server.celery import app
from tests.factories import AccountFactory, PlayerFactory, at_table, play_on
from tests.people import ok


def purge():
    app.loader.import_default_modules()
    app.tasks[settings.CELERY_BEAT_SCHEDULE["purge-idle-guests"]["task"]]()


def test_a_guest_is_kept_for_a_year_and_then_goes_with_their_solo_matches(visitor, me, time_passes):
    visitor().open_session().start("liverpool")
    play_on(me.start())
    ok(me.post(f"/daily/sevens/{ok(me.get('/daily/sevens'))['date']}/attempt", json={}), 201)
    account = PlayerFactory(user=AccountFactory())

    time_passes(days=365)
    purge()
    assert (Player.objects.count(), Match.objects.count(), Session.objects.count()) == (3, 3, 1)
    time_passes(days=3)
    purge()
    assert list(Player.objects.all()) == [account]
    assert not [model for model in (Match, Deal, Move, Token, Session) if model.objects.exists()]


def test_other_peoples_matches_stay_whole(guest, me, time_passes):
    gone = guest("Gone")
    finished, unfinished = (at_table(gone, me, "easy", "easy") for _ in range(2))
    play_on(finished)
    record = ok(me.get(f"/matches/{finished['id']}/record"))
    time_passes(days=368)
    ok(me.get("/me"))
    purge()

    assert gone.get("/me").status_code == 401
    after = ok(me.get(f"/matches/{finished['id']}/record"))
    assert (after["deals"], after["totals"]) == (record["deals"], record["totals"])
    assert "Gone" not in str(after["seats"])
    assert me.look(unfinished)["seats"][0]["bot"] == "medium"
    play_on(unfinished)
    verify(ok(me.get(f"/matches/{unfinished['id']}/record")))


def test_a_guest_who_cannot_be_purged_holds_up_no_other(db, time_passes, monkeypatch):
    stuck, _ = PlayerFactory.create_batch(2)
    monkeypatch.setattr("cardhall.accounts.tasks.erase", lambda guest: 1 / (guest != stuck) and guest.delete())
    time_passes(days=368)
    purge()
    assert list(Player.objects.all()) == [stuck]
