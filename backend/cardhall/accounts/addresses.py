"""Email confirmation. An unconfirmed address is sent only its confirmation link and requested password resets."""

from contextlib import suppress
from datetime import timedelta

from django.core import signing
from django.db.models import F

from cardhall.accounts.models import Account
from cardhall.accounts.refusals import UnknownConfirmation

KEY_LASTS = timedelta(days=7)


def signer_for(account: Account) -> signing.TimestampSigner:
    """The address is in the salt, so a key is valid only for the address that it was sent to."""
    return signing.TimestampSigner(sep=".", salt=f"confirm:{account.email}")


def confirmation_key(account: Account) -> str:
    return signer_for(account).sign(str(account.id))


def confirm(key: str) -> Account:
    number = key.partition(".")[0]
    if number.isascii() and number.isdecimal() and (account := Account.objects.filter(id=number).first()):
        with suppress(signing.BadSignature):
            signer_for(account).unsign(key, max_age=KEY_LASTS)
            mark_confirmed(account)
            return account
    raise UnknownConfirmation


def mark_confirmed(account: Account) -> None:
    Account.objects.filter(id=account.id, email=account.email).update(confirmed_email=F("email"))
