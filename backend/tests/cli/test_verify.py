import copy
import json

import pytest

from cardhall.cli import main
from tests.positions import vectors

pytestmark = pytest.mark.once

RECORD = vectors("records")[0]
LINE, PRETTY = json.dumps(RECORD), json.dumps(RECORD, indent=2)


@pytest.fixture
def verify(tmp_path, capsys):
    def run(content):
        file = tmp_path / "records"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        code = main(["verify", str(file)])
        lines = capsys.readouterr().out.splitlines()
        assert (code == 0) == (set(lines) == {"ok"})
        return lines

    return run


def changed(*path, to):
    record = place = copy.deepcopy(RECORD)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = to
    return json.dumps(record)


SAVED = {
    "one a line": f"{LINE}\n{LINE}\n",
    "blank lines and CRLF": f"\r\n{LINE}\r\n\r\n  \r\n{LINE}\r\n",
    "pretty-printed": f"{PRETTY}\n{PRETTY}".replace("\n", "\r\n"),
    "two files with marks, joined": f"\ufeff{LINE}\n\ufeff{LINE}",
    "an array": f"[{LINE}, {LINE}]",
    "an array with no indents": json.dumps([RECORD] * 2, indent=0),
    **{name: f"{LINE}\r\n{LINE}".encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
}


@pytest.mark.parametrize("way", SAVED)
def test_records_are_read_as_people_save_them(verify, way):
    assert verify(SAVED[way]) == ["ok", "ok"]


FAULTS = {
    "deal 3, move 17: ": changed("deals", 2, "moves", 16, "move", to={"type": "play", "card": "7D"}),
    "deal 1, move 1: it is not the turn of seat -4": changed("deals", 0, "moves", 0, "seat", to=-4),
    "deal 1, move 2: play.card: not a card": changed("deals", 0, "moves", 1, "move", "card", to="1X"),
    "the commitment is not": changed("seed", to="00" * 32),
    "deal 2: scores": changed("deals", 1, "scores", to=[0, 0, 0, 0]),
    "deal 2: scores: the record has null": changed("deals", 1, "scores", to=None),
    "deal 1: it has scores, but its moves stop": changed("deals", 0, "moves", to=RECORD["deals"][0]["moves"][:-1]),
    "deal 9: the match was over": changed("deals", to=[*RECORD["deals"], RECORD["deals"][0]]),
    "status: ": changed("deals", to=RECORD["deals"][:7]),
    "totals: ": changed("totals", 0, to=400),
    "places: ": changed("places", to=[1, 2, 3, 4]),
    "seats: sevens is not played by 2": changed("seats", to=RECORD["seats"][:2]),
    "format: ": changed("format", to=2),
    "options.trumps: ": changed("options", to={"trumps": "S"}),
    "unknown game 'sevens' with rules 'house', version 9": changed("rules_version", to=9),
    "unknown game '\\\\nok": changed("game", to="\nok\n"),
    "not JSON at line 1, column": LINE[:-9],
    "a record is a JSON object": "7",
    "the JSON is nested too deeply": "[" * 100_000,
    "a number is far too long": "9" * 5000,
    "the file is not Unicode text: save it as UTF-8": LINE.replace("Seat 0", "Zoë").encode("cp1252"),
    "the file holds no record": "\n",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_anything_else_gets_one_line_with_the_cause(verify, cause):
    (line,) = verify(FAULTS[cause])
    assert line.startswith(f"invalid: {cause}")


def test_a_move_after_the_deals_end_is_illegal(verify):
    moves = RECORD["deals"][0]["moves"]
    assert verify(changed("deals", 0, "moves", to=[*moves, moves[0]])) == [
        f"invalid: deal 1, move {len(moves) + 1}: the deal was over"
    ]


def test_one_bad_line_spoils_no_other(verify):
    assert [line[:7] for line in verify(f"{LINE}\n{LINE[:99]}\n{LINE}")] == ["ok", "invalid", "ok"]


def test_each_bad_line_is_placed_without_counting_the_whole_file_again(verify, monkeypatch):
    counted, init = [], json.JSONDecodeError.__init__
    monkeypatch.setattr(json.JSONDecodeError, "__init__", lambda *given: counted.append(given[3]) or init(*given))
    content = '{"format": oops}\n{"format": 1,\n' * 500
    lines = verify(content)
    assert (len(lines), lines[-2]) == (1000, "invalid: not JSON at line 999, column 12: Expecting value")
    assert sum(counted) < 3 * len(content)


def test_json_of_any_depth_is_one_line(verify):
    depths = [150, 250, *range(880, 1010)]
    nested = (changed("deals", 0, "moves", 0, "move", to="@").replace('"@"', "[" * n + "]" * n) for n in depths)
    assert [line[:8] for line in verify("\n".join(nested))] == ["invalid:"] * len(depths)


def test_a_missing_file_is_one_line(capsys, tmp_path):
    assert main(["verify", str(tmp_path / "absent")]) == 1
    assert capsys.readouterr().err == f"cardhall: cannot read {tmp_path / 'absent'}: No such file or directory\n"
