"""Races on a player's row, across two web processes. SQLite has one writer at a time, and so has none."""

from functools import partial

import pytest

from cardhall.tables.actions import TABLES_A_PLAYER
from tests.people import ok
from tests.scenes import at_once
from tests.tables.scenes import gather

pytestmark = pytest.mark.deployed


def tab_of(stack, browser, web):
    tab = stack.visitor(web % 2)
    tab.cookies = dict(browser.cookies)
    return tab


@pytest.mark.parametrize("ending", ["erased", "merged"])
def test_a_player_who_goes_while_being_given_things_causes_no_fault(stack, ending):
    host, account = stack.guest(), stack.visitor().open_session()
    for _ in range(6):
        browser = stack.visitor().open_session()
        end = "/me/erase", {}
        if ending == "merged":
            end = "/session/transfer", {"code": ok(account.post("/me/transfer-code"), 201)["code"]}
        gifts = [
            ("/matches", {"game": "sevens", "bots": ["easy"] * 3}),
            ("/tables", {"game": "sevens"}),
            (f"{gather(host)}/join", {}),
            ("/me/transfer-code", {}),
        ]
        calls = [
            partial(tab_of(stack, browser, n).post, path, json=body) for n, (path, body) in enumerate([end, *gifts])
        ]
        ended, *given = at_once(*calls)
        assert ended.is_success
        assert {answer.status_code for answer in given} <= {200, 201, 401}


def test_tables_opened_at_once_stop_at_the_limit(stack):
    me = stack.visitor().open_session()
    for _ in range(TABLES_A_PLAYER - 2):
        gather(me)
    answers = at_once(*(partial(tab_of(stack, me, n).post, "/tables", json={"game": "sevens"}) for n in range(12)))
    assert sorted(answer.status_code for answer in answers) == [201] * 2 + [409] * 10
