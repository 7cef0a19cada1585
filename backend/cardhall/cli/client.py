"""Calls a hall's API. Once the hall has answered, a lost connection or a restart is waited out."""

import sys
import time
from itertools import count

import requests

from cardhall.cli.failure import Failure
from cardhall.games.arena.outsiders import Json

# A long poll lasts 25 seconds.
CONNECT_SECONDS, ANSWER_SECONDS = 5, 35
RETRY_SECONDS = 1


class Refused(Failure):
    def __init__(self, problem: Json) -> None:
        self.status, self.code, self.detail = problem["status"], problem["code"], problem["detail"]
        super().__init__(f"the hall answered {self.code}: {self.detail}")


class Client:
    def __init__(self, url: str, token: str) -> None:
        if not token.isascii() or not token.isprintable():
            raise Failure("CARDHALL_TOKEN holds characters that no token has")
        self.url, self.has_answered = url.strip().rstrip("/").removesuffix("/api/v1"), False
        if not self.url.lower().startswith(("http://", "https://")):
            raise Failure(f"a hall's address starts with http:// or https://, and {self.url!r} does not")
        self.session = requests.Session()
        # A header would be overwritten by any entry for the host in `.netrc`.
        self.session.auth = lambda request: request.headers.update(Authorization=f"Bearer {token}") or request

    def get(self, path: str) -> Json:
        return self.call("GET", path) or {}

    def call(self, method: str, path: str, body: Json | None = None) -> Json | None:
        """Returns None for an empty answer. Every request that this program makes is safe to repeat."""
        for attempt in count():
            try:
                answer = self.session.request(
                    method,
                    f"{self.url}/api/v1/{path}",
                    json=body,
                    timeout=(CONNECT_SECONDS, ANSWER_SECONDS),
                    allow_redirects=False,
                )
            except requests.RequestException as error:
                trouble, pause = f"cannot reach {self.url} ({type(error).__name__})", RETRY_SECONDS
            else:
                if answer.status_code != 429 and answer.status_code < 500:
                    return self.read(answer)
                after = answer.headers.get("Retry-After", "")
                trouble, pause = (
                    f"{self.url} answered {answer.status_code}",
                    int(after) if after.isdecimal() else RETRY_SECONDS,
                )
                self.has_answered |= answer.status_code == 429
            if not self.has_answered:
                raise Failure(trouble)
            if not attempt:
                print(f"cardhall: {trouble}. Trying again in {pause} s", file=sys.stderr, flush=True)
            time.sleep(pause)
        raise AssertionError

    def read(self, answer: requests.Response) -> Json | None:
        self.has_answered = True
        if answer.headers.get("Content-Type") == "application/problem+json":
            raise Refused(answer.json())
        if answer.is_redirect:
            raise Failure(f"{self.url} redirects to {answer.headers['Location']}. Give that hall's address")
        if answer.status_code in (202, 204):
            return None
        if answer.headers.get("Content-Type") != "application/json" or not answer.ok:
            raise Failure(f"{self.url} is not the address of a hall")
        found: Json = answer.json()
        return found
