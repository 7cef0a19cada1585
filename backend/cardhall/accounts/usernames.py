"""A username is a player's name that nobody else has, however it is cased or composed."""

import unicodedata

from django.core.exceptions import ValidationError

from cardhall.players.names import BLANKS, JOINERS, clean_name

VARIATION_SELECTORS = [*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]
INVISIBLE = dict.fromkeys([*map(ord, JOINERS + BLANKS + "\u034f"), *VARIATION_SELECTORS])


def clean_username(text: str) -> str:
    try:
        return clean_name(text)
    except ValueError as fault:
        raise ValidationError(f"{str(fault).capitalize()}.", code="invalid_username") from None


def validate_username(text: str) -> None:
    clean_username(text)


def fold(username: str) -> str:
    """What is compared. It is worked out here because each database has its own idea of case."""
    plain = unicodedata.normalize("NFKC", username.translate(INVISIBLE))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())
