"""`python -m tests.smoke URL` loads a server's page, plays each game there, and prints the records."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

from tests.people import Person, ok


def load_page(origin):
    with Person(origin) as browser:
        page = browser.get(origin).raise_for_status().text
        files = re.findall(r'"(/assets/[^"]+)"', page)
        assert any(file.endswith(".js") for file in files), page
        for file in files:
            browser.get(origin + file).raise_for_status()


def load_engine(origin):
    """Each file of offline play is served whole, and only its worker may compile WebAssembly."""
    with Person(origin) as browser:
        script = browser.get(f"{origin}/service-worker.js").raise_for_status().text
        files = re.findall(r'url: ?"(/assets/engine/[^"]+)", ?sha256: ?"(\w+)"', script)
        assert any(url.endswith(".wasm") for url, _ in files), script
        for url, digest in files:
            assert sha256(browser.get(origin + url).content).hexdigest() == digest
        paths = ["/", *re.findall(r'"(/assets/(?:worker|index)-[^"]+\.js)"', script)]
        policies = {path: browser.get(origin + path).headers["Content-Security-Policy"] for path in paths}
        assert [path[:15] for path, policy in policies.items() if "eval" in policy] == ["/assets/worker-"]


def play(origin, game):
    with Person(origin) as person:
        match = person.become_guest().play_out(person.start(game, ["hard", "medium", "medium"], options={"deals": 1}))
        return ok(person.get(f"/matches/{match['id']}/record"))


def smoke(origin):
    load_page(origin)
    load_engine(origin)
    with Person(origin) as visitor, ThreadPoolExecutor() as threads:
        games = ok(visitor.get("/games"))
        assert all(each["rules"] for each in games)
        return "\n".join(threads.map(lambda each: json.dumps(play(origin, each["game"])), games))


if __name__ == "__main__":
    print(smoke(sys.argv[1]))
