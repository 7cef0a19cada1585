"""Invite codes, which people read out, type on phones and paste."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# No character that looks like another (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowel to spell a word with.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 8

LINK = re.compile(r"/T/([^/?#]+)")
DASHES = "_−ー"  # Those that Unicode does not file under dashes.


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(text: str) -> str | None:
    """The code in what was typed or pasted, whatever its case, width, spaces and dashes."""
    text = unicodedata.normalize("NFKC", unquote(text)).upper()
    link = LINK.search(text)
    letters = "".join(letter for letter in (link[1] if link else text) if not is_gap(letter))
    # A link may come with the rest of its sentence.
    code = letters[:LENGTH] if link else letters
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def is_gap(letter: str) -> bool:
    return letter.isspace() or letter in DASHES or unicodedata.category(letter) in ("Pd", "Cf")
