"""The manual's links lead somewhere, and no page is left out of it."""

import re
from pathlib import Path

import pytest

from cardhall.games.registry import games

ROOT = Path(__file__).parents[2]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *MANUAL,
    *sorted((ROOT / "backend/cardhall").glob("games/*/rules.md")),
]

pytestmark = pytest.mark.once


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each link within the repository, as a file and an anchor."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.relative_to(ROOT)}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    assert set(MANUAL) - {file for file, _ in links(index)} == {index}


def test_players_are_sent_to_the_rules_that_the_api_serves():
    linked = {file.read_text("utf-8") for file, _ in links(ROOT / "docs/players/playing.md") if file.name == "rules.md"}
    assert linked == {game.rule_book for game in games().values()}
