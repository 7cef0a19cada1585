"""A username is a player's name that is unique, and that does not look like any other."""

from django.core.exceptions import ValidationError

from cardhall.players.names import clean_name


def clean_username(text: str) -> str:
    try:
        return clean_name(text)
    except ValueError as fault:
        raise ValidationError(f"{str(fault).capitalize()}.", code="invalid_username") from None


def validate_username(text: str) -> None:
    clean_username(text)
