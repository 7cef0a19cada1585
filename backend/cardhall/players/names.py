"""Names may be in any script, but cannot hide, or rearrange the text around them."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema

LONGEST_NAME = 30

# Persian, the Indic scripts and emoji are spelled with these two.
JOINERS = "\u200c\u200d"
UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Unicode files these under letters and symbols, but they draw nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(text: str) -> str:
    """The name trimmed and normalised, or ValueError."""
    name = unicodedata.normalize("NFC", text).strip()
    if any(unicodedata.category(letter) in UNPRINTABLE and letter not in JOINERS for letter in name):
        raise ValueError("a name cannot hold control or direction-changing characters")
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise ValueError(f"a name has at most {LONGEST_NAME} characters")
    if not any(unicodedata.category(letter)[0] in "LNPS" and letter not in BLANKS for letter in name):
        raise ValueError("a name cannot be blank")
    return name


Name = Annotated[
    str, AfterValidator(clean_name), WithJsonSchema({"type": "string", "minLength": 1, "maxLength": LONGEST_NAME})
]
