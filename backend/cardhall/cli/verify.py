"""`cardhall verify`: reads records as people save them, and checks each."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Iterator
from pathlib import Path

from cardhall.cli.failure import Failure
from cardhall.games.verifying import TOO_DEEP, InvalidRecord, verify

# Joining files that each start with a byte order mark leaves marks between the records.
BETWEEN_RECORDS = re.compile(r"[\s\ufeff\x1a]*")
NEXT_RECORD = re.compile(r"[\r\n]\ufeff?(?=\{)")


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
        # A verdict may quote the file, which must not be able to add a line or steer the terminal.
        print(verdict.encode("unicode_escape").decode("ascii"))
        all_ok &= verdict == "ok"
    return 0 if all_ok else 1


def verdicts(data: bytes) -> Iterator[str]:
    # Only names can lie outside ASCII, and they are not checked, so a legacy encoding does no harm.
    text = data.decode(json.detect_encoding(data), errors="replace")
    if BETWEEN_RECORDS.fullmatch(text):
        yield "invalid: the file holds no record"
    for document in documents(text):
        try:
            if isinstance(document, InvalidRecord):
                raise document
            verify(document)
        except InvalidRecord as fault:
            yield f"invalid: {fault}"
        else:
            yield "ok"


def documents(text: str) -> Iterator[object]:
    """Each record in the text, or in its place why it cannot be read. One bad line spoils no other.

    Python places a fault by counting lines from the start of its input, so it is given a piece at a time.
    """
    decoder, start, lines_before = json.JSONDecoder(), 0, 0
    while start < len(text):
        piece, place = text[start : next_record(text, start)], 0
        while (gap := BETWEEN_RECORDS.match(piece, place)) and (place := gap.end()) < len(piece):
            try:
                document, place = decoder.raw_decode(piece, place)
            except (ValueError, RecursionError) as error:
                if isinstance(error, json.JSONDecodeError) and error.pos == len(piece) < len(text) - start:
                    piece = text[start : next_record(text, start + 2 * len(piece))]  # It may go on past the piece.
                    continue
                yield InvalidRecord(unreadable(error, lines_before))
                piece = piece[: next_record(piece, place)]
                break
            yield from document if isinstance(document, list) and document else [document]
        start, lines_before = start + len(piece), lines_before + piece.count("\n")


def next_record(text: str, place: int) -> int:
    """The start of the next line that may begin a record, or else the end of the text."""
    found = NEXT_RECORD.search(text, place)
    return found.end() if found else len(text)


def unreadable(error: Exception, lines_before: int) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not JSON at line {lines_before + error.lineno}, column {error.colno}: {error.msg}"
    return TOO_DEEP if isinstance(error, RecursionError) else "a number is far too long"
