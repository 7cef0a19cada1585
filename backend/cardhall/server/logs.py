"""Log lines, for people or as JSON. Each names its request, and none holds a secret."""

import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime

# No line shows its source or thread, so logging need not look them up for each request.
logging._srcfile, logging.logThreads, logging.logProcesses, logging.logMultiprocessing = None, False, False, False

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# We log none of these, but an exception's message may quote one.
SECRETS = re.compile(
    r"""
    \bchp?_[\w-]{20,}               # a person's token or a program's
    | \b[0-9a-f]{64}\b              # a seed
    | \b[0-9a-z]{6}-[0-9a-f]{32}\b  # a password reset key
    | (?<=://)[^/\s]*(?=@)          # the credentials in a URL
    | (?<=DETAIL:\ \ ).*            # the row that PostgreSQL refused
    | (?<=input_value=).*           # the value that pydantic refused
    """,
    re.VERBOSE,
)
ENCODER = json.JSONEncoder(default=str)


def scrub(text: str) -> str:
    return SECRETS.sub("[hidden]", text)


def only_exceptions(record: logging.LogRecord) -> bool:
    """Drops records with no exception, and removes the path, which may hold an invitation or a reset key."""
    record.msg, record.args = "A request failed", ()
    return bool(record.exc_info)


class Plain(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        request = f" [{known}]" if (known := request_id.get()) else ""
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname}{request} {record.message}"

    def format(self, record: logging.LogRecord) -> str:
        return scrub(super().format(record))


class Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": scrub(record.getMessage()),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = scrub(self.formatException(record.exc_info))
        return ENCODER.encode(line)
