from collections import Counter
from random import Random

from cardhall.accounts.moderation import ban, lift_ban
from cardhall.ratings.models import Rating, RatingTally
from cardhall.ratings.tasks import unlist_idle
from tests.accounts.members import PASSWORD, sign_up
from tests.factories import player_of
from tests.people import ok, refusal
from tests.ratings.scenes import play_rated, settle, standing


def test_the_highest_come_first_and_ties_share_a_rank(account, visitor):
    people = [account(name) for name in ("Ada", "Bo", "Cleo", "Dov")]
    for person, rating in zip(people, (1600.2, 1700, 1599.8, -20), strict=True):
        settle(person, rating)
    expected = [(1, "Bo", 1700), (2, "Ada", 1600), (2, "Cleo", 1600), (4, "Dov", -20)]
    assert standing(visitor()) == standing(visitor(), limit=1) == expected
    page = ok(people[3].get("/ladders/sevens", params={"limit": 1}))
    assert (page["entries"], page["me"]["rank"], page["me"]["margin"], page["me"]["mine"]) == (4, 4, 78, True)
    assert not ok(visitor().get("/ladders/sevens"))["results"][0]["mine"]
    assert ok(visitor().get("/ladders/durak"))["results"] == []


def test_it_lists_only_settled_accounts_that_have_played_lately(ada, visitor, time_passes):
    play_rated(ada)
    settle(guest := visitor().open_session(), 1550)
    assert standing(ada) == []
    sign_up(guest, "Bo")
    assert standing(ada) == [(1, "Bo", 1550)]
    time_passes(days=31)
    unlist_idle()
    assert standing(ada) == []
    play_rated(guest)
    assert [name for _, name, _ in standing(ada)] == ["Bo"]


def test_play_by_token_is_marked_and_shown_only_on_request(ada, account):
    settle(ada, 1500)
    settle(account("Bo"), 1600, by_token=True)
    assert standing(ada) == [(1, "Ada", 1500)]
    assert [(row["rank"], row["by_token"]) for row in ada.all_of("/ladders/sevens", clients="all")] == [
        (1, True),
        (2, False),
    ]


def test_a_circle_ranks_its_members_among_themselves(ada, account, program):
    bo, circle = account("Bo"), ok(ada.post("/circles", json={"name": "Family"}), 201)
    for person, rating in ((ada, 1500), (bo, 1600), (program(ada), 1400), (program(bo, "Other"), 1700)):
        settle(person, rating)
    assert standing(ada, circle=circle["id"]) == [(1, "Ada", 1500)]
    assert [name for _, name, _ in standing(ada, circle=circle["id"], of="programs")] == [
        "Hard",
        "Medium",
        "Robot",
        "Easy",
    ]
    assert refusal(bo.get("/ladders/sevens", params={"circle": circle["id"]}))[0] == 404


def test_the_built_in_bots_stand_among_the_programs_on_any_page(ada, program):
    for name, rating in (("Top", 1800), ("Level", 1500), ("Low", 1310)):
        settle(program(ada, name), rating)
    expected = [
        (1, "Top", 1800),
        (2, "Hard", 1650),
        (3, "Medium", 1500),
        (3, "Level", 1500),
        (5, "Low", 1310),
        (6, "Easy", 1300),
    ]
    for limit in (1, 2, 3, 6):
        assert standing(ada, of="programs", limit=limit) == expected
    top, hard, *_ = ada.all_of("/ladders/sevens", of="programs")
    assert (top["owner"], top["mine"], top["bot"], hard["owner"], hard["bot"]) == ("Ada", True, None, None, "hard")
    assert standing(ada) == []


def test_a_ban_or_an_erasure_leaves_both_ladders_right(ada, account, program):
    bo = account("Bo")
    for person, rating in ((ada, 1700), (bo, 1600), (program(ada), 1900)):
        settle(person, rating)

    def firsts():
        return [standing(bo, of=of)[0][:2] for of in ("people", "programs")]

    ban(player_of(ada))
    assert firsts() == [(1, "Bo"), (1, "Hard")]
    assert refusal(bo.get("/players/Ada")) == (404, "not_found")
    lift_ban(player_of(ada))
    assert firsts() == [(1, "Ada"), (1, "Robot")]
    ok(ada.post("/me/erase", json={"password": PASSWORD}), 204)
    assert firsts() == [(1, "Bo"), (1, "Hard")]


def test_the_tallies_follow_any_series_of_changes(account):
    random, people = Random(0), [account(f"Player {number}") for number in range(3)]
    for _ in range(60):
        person = random.choice(people)
        if random.random() < 0.7:
            if random.random() < 0.2:
                Rating.objects.filter(player=person.id).delete()
            settle(person, random.uniform(1498, 1502), by_token=random.random() < 0.3)
        else:
            random.choice([ban, lift_ban])(player_of(person))
        listed = Counter((each.by_token, round(each.mean)) for each in Rating.objects.exclude(ladder=""))
        assert {(each.by_token, each.rating): each.entries for each in RatingTally.objects.exclude(entries=0)} == listed


def test_bad_input_is_refused(visitor):
    assert refusal(visitor().get("/ladders/snap")) == (404, "not_found")
    assert refusal(visitor().get("/ladders/sevens?of=cats")) == (400, "malformed")
