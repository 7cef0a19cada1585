"""Against real servers: one on SQLite, or two on PostgreSQL."""

import json
import sys
from datetime import date, timedelta
from functools import partial

from tests.people import ok
from tests.scenes import at_once
from tests.services import eventually


def clients(stack, count):
    return [stack.visitor(web=number % len(stack.webs)) for number in range(count)]


def days_ago(stack, days):
    return date.fromisoformat(ok(stack.visitor().get("/daily/sevens"))["date"]) - timedelta(days=days)


def test_simultaneous_starts_make_one_attempt(stack):
    me, path = stack.guest(), f"/daily/sevens/{days_ago(stack, 2)}/attempt"
    tabs = [partial(tab.post, path, headers=me.headers) for tab in clients(stack, 6)]
    answers = at_once(*tabs)
    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [201]
    assert {answer.json()["id"] for answer in answers} == {match["id"] for match in me.all_of("/matches")}


def test_racing_makers_agree_on_one_seed_and_a_worker_finds_its_par(stack):
    path = f"/daily/sevens/{days_ago(stack, 3)}"
    answers = at_once(*(partial(client.get, path) for client in clients(stack, 6)))
    assert len({ok(answer)["commitment"] for answer in answers}) == 1
    anyone = stack.visitor()
    eventually(lambda: ok(anyone.get(f"{path}/result"))["best_possible"] is not None)


def test_entries_that_finish_at_once_are_each_counted(stack):
    day, scores = days_ago(stack, 2), [100, 100, 100, 120, 120, 120]
    crowd = {"game": "sevens", "date": str(day), "scores": scores}
    stack.run(sys.executable, "-m", "tests.rig", stdin=json.dumps({"crowd": crowd}))
    result = ok(stack.visitor().get(f"/daily/sevens/{day}/result"))
    assert result["distribution"] == [{"score": 100, "entries": 3}, {"score": 120, "entries": 3}]
    assert result["deals"][0]["average"] == 10
