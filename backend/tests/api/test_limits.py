import re
import sys
from contextlib import suppress

import pytest

from cardhall.accounts.views import guests
from cardhall.api.limits import BatchedRate, Rate
from cardhall.lib.problems import TooOften
from cardhall.matches.seats import HANDOVERS_A_SEAT
from cardhall.matches.views import moves
from cardhall.tables.views import host
from tests.api.document import ROOT
from tests.people import ok, refusal
from tests.tables.scenes import gather, start


def test_past_a_rate_the_answer_says_when_to_come_back(me, guest, monkeypatch, rate_clock):
    monkeypatch.setattr(moves, "MOVES", BatchedRate(moves.MOVES.rate._replace(times=2)))
    match, other = me.start(), guest()
    rate_clock.seconds += 3
    *allowed, refused = (me.send_move(match, {}) for _ in range(3))
    assert [response.status_code for response in allowed] == [400, 400]
    assert (refusal(refused), refused.headers["Retry-After"]) == ((429, "too_often"), "7")
    assert other.send_move(other.start(), {}).status_code == 400
    rate_clock.seconds += 7
    assert me.send_move(match, {}).status_code == 400


@pytest.mark.parametrize(("processes", "most"), [(1, 3000), (4, 3000 + 4 * 30)])
def test_a_rate_counted_in_batches_holds_across_processes(visitor, processes, most):
    rates, allowed = [BatchedRate(moves.MOVES.rate) for _ in range(processes)], 0
    for number in range(4000):
        with suppress(TooOften):
            rates[number % processes].spend("someone")
            allowed += 1
    assert 3000 <= allowed <= most


def test_a_classroom_fits_behind_one_address(visitor):
    assert len({visitor().become_guest().id for _ in range(60)}) == 60


def test_an_address_is_the_connections_whatever_a_header_claims(visitor, monkeypatch):
    monkeypatch.setattr(guests, "NEW_GUESTS", guests.NEW_GUESTS._replace(times=1))

    def status(address, **headers):
        return visitor(remote_addr=address).post("/guests", headers=headers).status_code

    assert [status("127.0.0.2"), status("127.0.0.2", **{"X-Forwarded-For": "192.0.2.1"})] == [201, 429]
    assert [status("::ffff:127.0.0.2"), status("127.0.0.3")] == [429, 201]
    assert [status("2001:db8::1"), status("2001:db8::2"), status("2001:db8:0:1::1")] == [201, 429, 201]


def test_rates_can_be_switched_off(visitor, monkeypatch, settings):
    monkeypatch.setattr(guests, "NEW_GUESTS", guests.NEW_GUESTS._replace(times=0))
    settings.RATE_LIMITS = False
    ok(visitor().post("/guests"), 201)


@pytest.mark.once
def test_the_docs_state_every_rate(me):
    rows = re.findall(r"\| `([\w-]+)` \|.*\| ([\d,]+) in (\d+) (s|min)\b", (ROOT / "docs/clients/api.md").read_text())
    stated = {
        Rate(name, int(times.replace(",", "")), int(n) * (60 if unit == "min" else 1)) for name, times, n, unit in rows
    }
    modules = [module for name, module in sys.modules.items() if name.startswith("cardhall.")]
    rates = {value for module in modules for value in vars(module).values() if type(value) is Rate}
    assert stated == {*rates, moves.MOVES.rate}


def test_leaving_and_starting_a_rematch_in_a_loop_meets_the_rate_of_new_matches(me, monkeypatch):
    monkeypatch.setattr(host, "NEW_MATCHES", host.NEW_MATCHES._replace(times=2))
    table = gather(me)
    ok(me.post(f"/matches/{start(me, table)['id']}/leave"))
    ok(me.post(f"/matches/{ok(me.post(f'{table}/rematch'))['match_id']}/leave"))
    assert refusal(me.post(f"{table}/rematch")) == (429, "too_often")


def test_a_seat_cannot_be_passed_back_and_forth_without_end(me, guest):
    table, pair = gather(me), [me, guest("You")]
    start(me, table)

    def pass_it_on():
        secret = ok(pair[0].post(f"{table}/seat-links"), 201)["secret"]
        pair.reverse()
        return pair[0].post(f"{table}/claim", json={"secret": secret})

    assert {pass_it_on().status_code for _ in range(HANDOVERS_A_SEAT)} == {200}
    assert refusal(pass_it_on()) == (409, "too_many_handovers")
