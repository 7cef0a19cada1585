import json
import re
import sys

import pytest

from cardhall.cli import main
from cardhall.games.arena.strength import Strength
from cardhall.games.core.averages import Average

pytestmark = pytest.mark.once

BOTS = """
calls = []

def first(match, log):
    calls.append((match, log))
    return match["legal_moves"][0]

def crash(match, log):
    return 1 / 0 if match["deal"] == 2 else first(match, log)

def crash_in_seat_1(match, log):
    return 1 / 0 if match["seat"] == 1 else first(match, log)

def knock(match, log):
    return {"type": "knock"}

def mumble(match, log):
    return {"type": "play", "card": "1X"}

def silent(match, log):
    pass

def leave(match, log):
    raise SystemExit(0)
"""


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(seats, *flags, matches=1, seed="ab"):
        try:
            status = main(["arena", "sevens", "--seats", seats, "--matches", str(matches), "--seed", seed, *flags])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    yield run
    sys.modules.pop("my_bots", None)


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_seats_rotate_and_the_records_verify(arena, tmp_path):
    status, out, err = arena("easy,medium,holdback,my_bots:first", "--records", "r.jsonl", matches=5)
    assert (status, err) == (0, "")
    assert re.search(r"holdback +[+-]\d+\.\d\d \+/- \d+\.\d\d +\d+\.\d% \(\d+\.\d% to \d+\.\d%\)", out)
    seated = [[seat["bot"] for seat in record["seats"]] for record in records(tmp_path / "r.jsonl")]
    assert [names.index("easy") for names in seated] == [0, 1, 2, 3, 0]
    assert seated[1] == ["my_bots:first", "easy", "medium", "holdback"]
    assert main(["verify", "r.jsonl"]) == 0


def test_the_figures_follow_a_player_round_the_table(arena, tmp_path):
    _, out, _ = arena("easy,holdback,easy,easy", "--records", "r.jsonl", matches=4)
    stacks = [record["totals"][(1 + turn) % 4] for turn, record in enumerate(records(tmp_path / "r.jsonl"))]
    assert re.search(r"holdback +(\S+)", out)[1] == f"{(sum(stacks) - 400) / 32:+.2f}"


def test_a_seed_gives_the_same_deals_whoever_sits(arena, tmp_path):
    arena("easy,easy,easy,easy", "--records", "a.jsonl", matches=2)
    arena("medium,holdback,easy,medium", "--records", "b.jsonl", matches=2)
    arena("easy,easy,easy,easy", "--records", "c.jsonl", matches=2, seed="ac")
    a, b, c = ([record["seed"] for record in records(tmp_path / f"{name}.jsonl")] for name in "abc")
    assert a == b
    assert len({*a, *c}) == 4


def test_several_processes_write_the_same_records_and_stop_at_the_same_foul(arena, tmp_path):
    for seats, count in (("easy,medium,holdback,my_bots:first", 9), ("easy,easy,my_bots:crash_in_seat_1,easy", 3)):
        one = arena(seats, "--records", "1.jsonl", "--jobs", "1", matches=9)
        two = arena(seats, "--records", "2.jsonl", "--jobs", "2", matches=9)
        assert (one[0], one[2]) == (two[0], two[2])
        assert records(tmp_path / "1.jsonl") == records(tmp_path / "2.jsonl")
        assert len(records(tmp_path / "2.jsonl")) == count


def test_an_outside_bot_gets_plain_json_without_the_seed(arena, tmp_path):
    arena("medium,my_bots:first,medium,medium", "--records", "r.jsonl")
    calls = sys.modules["my_bots"].calls
    assert records(tmp_path / "r.jsonl")[0]["seed"] not in json.dumps(calls)
    for match, log in calls:
        assert (match["game"], match["seat"], match["to_act"]) == ("sevens", 1, [1])
        assert (log[0]["kind"], log[-1]["seq"]) == ("deal", match["seq"])
        assert {entry["deal"] for entry in log} == {match["deal"]}
        assert [entry["move"]["card"] for entry in log[1:] if "card" in entry["move"]] == match["view"]["table"]


@pytest.mark.parametrize(
    ("bot", "report"),
    [
        ("crash", r"deal 2, move \d: my_bots:crash in seat 0 crashed\n.*my_bots.py.*ZeroDivisionError"),
        ("leave", r"deal 1, move \d: my_bots:leave in seat 0 crashed"),
        ("knock", r"deal 1, move \d+: my_bots:knock in seat 0 played an illegal move, .*may not knock"),
        ("mumble", r"deal 1, move \d: my_bots:mumble in seat 0 played an illegal move, .*1X.*not a card"),
        ("silent", r"deal 1, move \d: my_bots:silent in seat 0 played an illegal move, None"),
    ],
)
def test_a_foul_is_reported_by_seed_deal_and_move(arena, bot, report):
    status, out, err = arena(f"my_bots:{bot},medium,medium,medium")
    assert (status, out) == (1, "")
    assert re.search(r"--seed 0+ab, match 1 \(seed [0-9a-f]{64}\), " + report, err, re.DOTALL)


@pytest.mark.parametrize(
    ("seats", "flags", "complaint"),
    [
        ("easy,easy", (), "sevens is played by 3 to 6"),
        ("easy,easy,easy,greedy", (), "'greedy' is not a player of sevens"),
        ("easy,easy,easy,", (), "'' is not a player of sevens"),
        ("easy,easy,easy,no_such_module:play", (), "No module named 'no_such_module'"),
        ("easy,easy,easy,my_bots:absent", (), "no attribute 'absent'"),
        ("easy,easy,easy,my_bots:calls", (), "is not a function"),
        ("easy,easy,easy,easy", ("--matches", "0"), "not a whole number from 1 up"),
        ("easy,easy,easy,easy", ("--jobs", "two"), "not a whole number from 1 up"),
        ("easy,easy,easy,easy", ("--seed", "0x1"), "hexadecimal digits"),
        ("easy,easy,easy,easy", ("--seed", "1" * 65), "hexadecimal digits"),
        ("easy,easy,easy,easy", ("--records", "absent/r.jsonl"), "cannot write absent/r.jsonl"),
    ],
)
def test_bad_arguments_get_a_clear_error(arena, seats, flags, complaint):
    status, out, err = arena(seats, *flags)
    assert status != 0
    assert complaint in err
    assert out == ""


def test_intervals_agree_with_the_tables():
    average, strength = Average(), Strength()
    for value in range(11):
        average.add(value)
    assert (average.mean, average.margin) == (5, pytest.approx(2.228, abs=0.005))
    for match in range(100):
        strength.add(0, won=match < 25)
    assert strength.win_interval == pytest.approx((0.1755, 0.3430), abs=0.0005)


PROGRAM = """
import json, sys, time
for line in sys.stdin:
    asked = json.loads(line)
    if asked["match"]["deal"] == 2:
        exec(sys.argv[1])
    print(json.dumps(asked["match"]["legal_moves"][0]), flush=True)
"""


def program(tmp_path, in_deal_2="pass"):
    (tmp_path / "program.py").write_text(PROGRAM)
    return f"exec:{sys.executable} program.py '{in_deal_2}'"


def test_a_program_plays_as_the_same_function_would(arena, tmp_path):
    def moves(seat):
        assert arena(f"{seat},easy,easy,easy", "--options", '{"deals": 2}', "--records", "out", matches=2)[0] == 0
        return [json.loads(line)["deals"] for line in (tmp_path / "out").read_text().splitlines()]

    played = moves(program(tmp_path))
    assert (played, len(played[0])) == (moves("my_bots:first"), 2)


@pytest.mark.parametrize(
    ("fault", "report"),
    [
        ("time.sleep(60)", "gave no answer in 3 s"),
        ("sys.exit(3)", "exited with status 3"),
        ('print("hello")', "answered 'hello', which is not JSON"),
        ("print(7)", "played an illegal move, 7"),
    ],
)
def test_a_program_at_fault_is_reported_by_deal_and_move(arena, tmp_path, fault, report):
    status, _, error = arena(
        f"{program(tmp_path, fault)},easy,easy,easy", "--timeout", "3" if "sleep" in fault else "60"
    )
    assert status == 1
    assert re.search(rf"deal 2, move \d+: exec:.* in seat 0 {report}", error)


@pytest.mark.parametrize(
    ("seat", "options", "report"),
    [
        ("exec:no-such-program", "{}", "there is no such program"),
        ("easy", '{"deals": 13}', "--options.deals: Input should be less than or equal to 12"),
        ("easy", '{"jokers": 1}', "--options.jokers: this game has no such option"),
        ("easy", "deals=3", "is not a JSON object"),
    ],
)
def test_a_bad_program_or_option_is_named(arena, seat, options, report):
    status, _, error = arena(f"{seat},easy,easy,easy", "--options", options)
    assert (status > 0, report in error) == (True, True)
