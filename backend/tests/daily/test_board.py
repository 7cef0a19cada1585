import pytest

from tests.daily.field import CLOSE, DAILY, DATE, MIDNIGHT, board, enter, lines, ranking
from tests.people import ok, refusal


@pytest.fixture
def field(member):
    """Enters an account for each score, named A, B, C and so on."""

    def enter_all(*scores, **more):
        people = [member(chr(ord("A") + number)) for number in range(len(scores))]
        for person, score in zip(people, scores, strict=True):
            enter(person, score, **more)
        return people

    return enter_all


def test_the_highest_stack_leads_in_sevens_and_ties_share_a_rank(field, visitor):
    field(90, 130, -5, 130, 110)
    assert ranking(visitor()) == [(1, "B", 130), (1, "D", 130), (3, "E", 110), (4, "A", 90), (5, "C", -5)]
    assert (board(visitor())["me"], board(visitor())["entries"]) == (None, 5)


def test_the_lowest_penalty_leads_in_liverpool(field, visitor):
    field(300, 0, 120, 120, game="liverpool")
    assert ranking(visitor(), f"/daily/liverpool/{DATE}") == [(1, "B", 0), (2, "C", 120), (2, "D", 120), (4, "A", 300)]
    assert ranking(visitor()) == []


def test_pages_pass_through_a_tie_without_a_gap_or_a_repeat(field, visitor):
    field(120, 100, 100, 100, 100, 100, -20)
    assert lines(visitor().all_of(f"{DAILY}/leaderboard", limit=2)) == ranking(visitor())


def test_i_see_my_neighbours_inside_a_tie(field):
    people = field(120, 100, 100, 100, 100, 100, 80)
    page = board(people[4], limit=1)
    assert lines(page["neighbours"]) == [(2, "C", 100), (2, "D", 100), (2, "E", 100), (2, "F", 100), (7, "G", 80)]
    assert [row["name"] for row in page["neighbours"] if row["mine"]] == ["E"]
    assert (page["me"]["rank"], page["me"]["out_of"], page["me"]["ranked"]) == (2, 7, True)


def test_a_guest_sees_where_they_would_stand_and_moves_nobody(field, me):
    field(120, 100)
    enter(me, 110)
    page = board(me)
    assert lines(page["results"]) == [(1, "A", 120), (2, "B", 100)]
    assert [row["name"] for row in page["neighbours"]] == ["A", "Me", "B"]
    assert [page["me"][key] for key in ("rank", "out_of", "ranked", "why_unranked")] == [2, 3, False, "guest"]


def test_token_attempts_count_only_among_all_clients(field, member):
    (ann,) = field(100)
    enter(member("Bot"), 150, by_token=True)
    assert (ranking(ann), board(ann)["me"]["rank"]) == ([(1, "A", 100)], 1)
    assert (ranking(ann, clients="all"), board(ann, clients="all")["me"]["rank"]) == (
        [(1, "Bot", 150), (2, "A", 100)],
        2,
    )


def test_the_result_has_the_distribution_and_each_deals_average(field):
    result = ok(field(90, 130, 130)[0].get(f"{DAILY}/result"))
    assert result["distribution"] == [{"score": 90, "entries": 1}, {"score": 130, "entries": 2}]
    assert result["deals"][0] == {"deal": 1, "score": -10, "average": 16.67, "others_average": 30}
    assert (result["me"]["rank"], result["entries"]) == (3, 3)


def test_the_overview_has_yesterdays_rank_and_says_when_it_is_final(field, time_passes):
    ann, _ = field(90, 130)
    for moment, final in ((MIDNIGHT, False), (CLOSE, True)):
        time_passes(to=moment)
        sevens, liverpool, *_ = ok(ann.get("/daily"))["results"]
        assert (sevens["today"]["date"], sevens["today"]["match_id"]) == ("2031-03-15", None)
        assert (sevens["yesterday"]["rank"], sevens["yesterday_closed"], liverpool["yesterday"]) == (2, final, None)


@pytest.mark.parametrize("query", ["clients=some", "limit=0", "limit=101", "cursor=x", f"cursor={10**30}"])
def test_a_bad_query_is_malformed(me, noon, query):
    assert refusal(me.get(f"{DAILY}/leaderboard?{query}")) == (400, "malformed")


@pytest.mark.parametrize("by", ["score", "accuracy"])
def test_a_page_takes_a_few_queries_however_many_rows_it_has(field, django_assert_max_num_queries, by):
    me = field(*range(100, 108))[4]
    with django_assert_max_num_queries(7):
        assert len(board(me, by=by)["results"]) == 8


def test_the_overview_says_how_many_have_played_and_how_long_it_takes(field, member, visitor):
    field(90, 130)
    enter(member("Bot"), 150, by_token=True)
    page = ok(visitor().get("/daily"))
    sevens, liverpool = (each["today"] for each in page["results"][:2])
    assert (sevens["entries"], liverpool["entries"]) == (2, 0)
    assert 0 < sevens["minutes"] < liverpool["minutes"]
    assert (page["streak"]["current"], page["days_played"], page["usual_game"]) == (0, [], None)


def test_my_usual_game_is_the_one_most_played_lately_or_in_a_tie_the_latest(me, noon):
    usual = []
    for game in ("durak", "macao", "durak", "cheat"):
        me.start(game, replace=True)
        usual.append(ok(me.get("/daily"))["usual_game"])
    assert usual == ["durak", "macao", "durak", "durak"]
