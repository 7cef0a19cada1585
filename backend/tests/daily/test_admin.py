import pytest

from cardhall.daily import days, tasks
from cardhall.daily.models import Attempt, Daily
from tests.accounts import members
from tests.daily.field import CLOSE, board, enter, ranking, the_daily

ATTEMPTS, DAILIES = "http://testserver/admin/daily/attempt/", "http://testserver/admin/daily/daily/"


@pytest.fixture
def operator(visitor, noon):
    return members.operator(visitor())


def test_the_operator_strikes_an_entry_and_restores_it(member, operator):
    ann, cheat = member("Ann"), member("<b>Cheat</b>")
    enter(ann, 90)
    enter(cheat, 200)
    entry = Attempt.objects.get(player_id=cheat.id)
    assert "&lt;b&gt;Cheat" in operator.get(ATTEMPTS, params={"q": "cheat", "daily__game": "sevens"}).text
    operator.post(ATTEMPTS, data={"action": "strike", "_selected_action": entry.id})
    assert (ranking(ann), board(cheat)["me"]["why_unranked"]) == ([(1, "Ann", 90)], "struck")
    operator.post(ATTEMPTS, data={"action": "restore", "_selected_action": entry.id})
    assert board(ann)["me"]["rank"] == 2


def test_the_operator_cannot_edit_add_or_delete_a_score(member, operator):
    enter(member("Ann"), 90)
    entry = Attempt.objects.get().id
    assert operator.get(f"{ATTEMPTS}{entry}/change/").status_code == 200
    for page in (f"{entry}/change/", "add/", f"{entry}/delete/"):
        assert operator.post(ATTEMPTS + page, data={"score": 400, "post": "yes"}).status_code == 403


def test_the_operator_sees_a_seed_only_after_the_close_and_tomorrows_daily_not_at_all(noon, operator, time_passes):
    tasks.make_dailies()
    daily, tomorrows = the_daily(), Daily.objects.get(game="sevens", date__gt=days.today())
    pages = [DAILIES, f"{DAILIES}{daily.id}/change/", f"{DAILIES}{tomorrows.id}/change/"]
    seen = "".join(operator.get(page, follow_redirects=True).text for page in pages)
    assert daily.commitment in seen
    assert not [secret for secret in (daily.seed, tomorrows.seed, tomorrows.commitment) if secret in seen]
    time_passes(to=CLOSE)
    members.enter_admin(operator)
    assert daily.seed in operator.get(pages[1]).text


@pytest.mark.parametrize(
    "search", [f"{DAILIES}?seed__startswith=a", f"{DAILIES}?decks__0__0=2C", f"{ATTEMPTS}?match__seed__gte=8"]
)
def test_filters_cannot_spell_out_a_seed(operator, search):
    assert operator.get(search).status_code == 400
