"""`cardhall verify`: reads one record or several from a file, and checks each."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Iterator
from pathlib import Path

from cardhall.cli.failure import Failure
from cardhall.games.match.verification import TOO_DEEP, InvalidRecord, verify

# A record starts at the beginning of a line, and its further lines are indented or close it. Joining files that each
# have a byte order mark leaves marks between the records.
RECORD_START = re.compile(r"^\ufeff?(?=[^\s}\]])", re.MULTILINE)


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser("verify", help="check match records by replaying them")
    parser.add_argument("file", metavar="FILE", help="one JSON record or one a line; - for standard input")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    try:
        data = sys.stdin.buffer.read() if arguments.file == "-" else Path(arguments.file).read_bytes()
    except OSError as error:
        raise Failure(f"cannot read {arguments.file}: {error.strerror}") from None
    all_ok = True
    for verdict in verdicts(data):
        # A verdict may quote the file, so newlines and terminal control codes are escaped.
        print(verdict.encode("unicode_escape").decode("ascii"))
        all_ok &= verdict == "ok"
    return 0 if all_ok else 1


def verdicts(data: bytes) -> Iterator[str]:
    try:
        yield from verdicts_on(json.loads(data))
    except UnicodeDecodeError:
        yield "invalid: the file is not Unicode text: save it as UTF-8"
    except json.JSONDecodeError as error:
        yield from verdicts_in_turn(error.doc)
    except (ValueError, RecursionError) as error:
        yield unreadable(error)


def verdicts_in_turn(text: str) -> Iterator[str]:
    """Reads a file of several records one at a time, so that a bad line spoils no other."""
    if not text.strip():
        yield "invalid: the file holds no record"
    lines_before = 0
    for piece in RECORD_START.split(text):
        try:
            yield from verdicts_on(json.loads(piece)) if piece.strip() else ()
        except (ValueError, RecursionError) as error:
            yield unreadable(error, lines_before)
        lines_before += piece.count("\n")


def verdicts_on(document: object) -> Iterator[str]:
    for record in document if isinstance(document, list) and document else [document]:
        try:
            verify(record)
        except InvalidRecord as fault:
            yield f"invalid: {fault}"
        else:
            yield "ok"


def unreadable(error: Exception, lines_before: int = 0) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"invalid: not JSON at line {lines_before + error.lineno}, column {error.colno}: {error.msg}"
    return f"invalid: {TOO_DEEP if isinstance(error, RecursionError) else 'a number is far too long'}"
