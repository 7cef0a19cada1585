"""`python -m tests.smoke URL` loads a server's page, plays each game there, and prints the records."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.people import Person, ok


def load_page(origin):
    with Person(origin) as browser:
        page = browser.get(origin).raise_for_status().text
        files = re.findall(r'"(/assets/[^"]+)"', page)
        assert any(file.endswith(".js") for file in files), page
        for file in files:
            browser.get(origin + file).raise_for_status()


def play(origin, game):
    with Person(origin) as person:
        match = person.become_guest().play_out(person.start(game, ["hard", "medium", "medium"], options={"deals": 1}))
        return ok(person.get(f"/matches/{match['id']}/record"))


def smoke(origin):
    load_page(origin)
    with Person(origin) as visitor, ThreadPoolExecutor() as threads:
        games = ok(visitor.get("/games"))
        assert all(each["rules"] for each in games)
        return "\n".join(threads.map(lambda each: json.dumps(play(origin, each["game"])), games))


if __name__ == "__main__":
    print(smoke(sys.argv[1]))
