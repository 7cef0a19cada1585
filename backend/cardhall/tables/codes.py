"""Invite codes, which people read out, type on phones and paste."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# The alphabet has no look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels that could spell a word.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 8
LONGEST_AS_PASTED = 500

LINK = re.compile(r"/T/([^/?#]+)")
DASHES = "_−ー"  # These look like dashes, but are not in Unicode's dash category.


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(text: str, length: int = LENGTH) -> str | None:
    """Extracts the code from typed or pasted text, ignoring case, width, spaces, dashes and trailing text."""
    text = unicodedata.normalize("NFKC", unquote(text[:LONGEST_AS_PASTED])).upper()
    link = LINK.search(text)
    marked = "".join(" " if is_gap(letter) else letter for letter in (link[1] if link else text))
    # Any text may follow a link directly. After a bare code, another Latin letter or digit is a typo.
    found = re.match(f"(?: *[{ALPHABET}]){{{length}}}{'' if link else '(?![A-Z0-9])'}", marked)
    return found[0].replace(" ", "") if found else None


def is_gap(letter: str) -> bool:
    return letter.isspace() or letter in DASHES or unicodedata.category(letter) in ("Pd", "Cf")
