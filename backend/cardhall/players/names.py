"""Names may be in any script, but cannot hide, rearrange the text around them, or pass for one another."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, count
from typing import Annotated

from confusable_homoglyphs.utils import load
from pydantic import AfterValidator, WithJsonSchema

LONGEST_NAME = 30
LONGEST_SHOWN_NAME = LONGEST_NAME + len(" (1000000)")
LONGEST_AS_TYPED = 200
"""Normalising a long run of accents takes quadratic time, so longer text is refused unread."""

# Persian, Mongolian, the Indic scripts and emoji are spelled with these.
JOINERS = "\u200c\u200d\u180e"
# Keyboards and copying leave these behind: direction marks, a soft hyphen and spaces with no width.
STRAY_MARKS = "\u200e\u200f\u061c\u00ad\u200b\u2060\ufeff"
# Apps wrap a name in these to fix its direction. Anywhere but at its ends, they would reorder it.
WRAPPERS = "\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
# The flags of Scotland, England and Wales are a black flag and a few invisible letters.
REGIONAL_FLAG = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f")
UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Unicode files these under letters and symbols, but they draw nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
# Unicode keeps these for more characters that draw nothing. Anything else that Python does not know may be a new emoji.
RESERVED_BLANKS = re.compile("[\u2065\ufff0-\uffff\U000e0000-\U000e0fff]")
# No script stacks more on one letter, and a taller stack covers the lines around it.
MARKS_A_LETTER = 4
VARIATION_SELECTORS = [*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]
INVISIBLE = dict.fromkeys([*map(ord, JOINERS + STRAY_MARKS + WRAPPERS + BLANKS + "\u034f"), *VARIATION_SELECTORS])

TOO_LONG = f"a name has at most {LONGEST_NAME} characters"


def clean_name(text: str) -> str:
    """Returns the name trimmed and normalised. Raises `ValueError` if it is not allowed."""
    if len(text) > LONGEST_AS_TYPED:
        raise ValueError(TOO_LONG)
    unmarked = text.translate(dict.fromkeys(map(ord, STRAY_MARKS))).strip().strip(WRAPPERS)
    name = unicodedata.normalize("NFC", unmarked).strip()
    letters = set(REGIONAL_FLAG.sub("", name)) - set(JOINERS)
    if any(unicodedata.category(letter) in UNPRINTABLE for letter in letters):
        raise ValueError("a name cannot hold control or direction-changing characters")
    name = limit_marks(" ".join(name.split()))
    if len(name) > LONGEST_NAME:
        raise ValueError(TOO_LONG)
    if not any(map(is_visible, name)):
        raise ValueError("a name cannot be blank")
    return name


def is_visible(letter: str) -> bool:
    """Returns whether the character draws something by itself."""
    category = unicodedata.category(letter)
    if category == "Cn":
        return not RESERVED_BLANKS.match(letter)
    return category[0] in "LNPS" and letter not in BLANKS


def limit_marks(text: str) -> str:
    """Removes the combining marks that are past the limit for their letter."""
    kept, marks = [], 0
    for letter in text:
        is_mark = unicodedata.category(letter) in ("Mn", "Me")
        marks = 0 if is_visible(letter) or letter == " " else marks + is_mark
        if not is_mark or marks <= MARKS_A_LETTER:
            kept.append(letter)
    return "".join(kept)


Name = Annotated[
    str, AfterValidator(clean_name), WithJsonSchema({"type": "string", "minLength": 1, "maxLength": LONGEST_NAME})
]


def fold(name: str) -> str:
    """Returns a key that ignores case and composition. Each database would compare those differently."""
    plain = unicodedata.normalize("NFKC", name[:LONGEST_AS_TYPED].translate(INVISIBLE))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def skeleton(name: str) -> str:
    """Returns a key that is equal for names that look alike, in whatever scripts, as in Unicode's UTS #39."""
    letters = unicodedata.normalize("NFKD", name.translate(INVISIBLE))
    return " ".join(unicodedata.normalize("NFD", letters.translate(prototypes())).split())


@cache
def prototypes() -> dict[int, str]:
    """Maps each look-alike to its prototype. The library links the two both ways, without saying which is which."""

    def bare(letter: str) -> str:
        return letter.strip("\u200e")  # It brackets right-to-left letters with direction marks.

    alike = {bare(letter): [bare(each["c"]) for each in others] for letter, others in load("confusables.json").items()}
    # Unicode has "rn" stand for "m", which would make one name of Arnie and Amie.
    return {
        ord(letter): max(letter, others[0], key=lambda each: (len(alike[each]), len(each), each)).replace("rn", "m")
        for letter, others in alike.items()
        if len(letter) == len(others) == 1
    }


@lru_cache(4096)
def told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the names, with a number after each that could be taken for an earlier one: Ann, Ann (2)."""
    shown: list[str] = []
    for name in names:
        shown.append(disambiguate(shown, name))
    return tuple(shown)


def disambiguate(others: Iterable[str], name: str) -> str:
    """Returns the name, with a number after it if it could be taken for one of the others."""
    taken = {look for other in others for look in looks(other)}
    labels = chain([name], (f"{name} ({number})" for number in count(2)))
    return name and next(label for label in labels if taken.isdisjoint(looks(label)))


@lru_cache(4096)
def looks(name: str) -> frozenset[tuple[str, str]]:
    """Returns two skeletons, which are tagged so that "Ian" as written does not match "Lan" in lower case."""
    return frozenset({("as written", skeleton(name)), ("folded", skeleton(fold(name)))})
