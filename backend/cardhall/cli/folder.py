"""A self-contained server's data folder."""

import fcntl
import os
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardhall.cli.failure import Failure
from cardhall.cli.sqlite import flush


def open_folder(folder: Path) -> str:
    """Makes the data folder if need be, and returns the secret key kept there."""
    secret = folder / "secret"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise PermissionError(0, "Permission denied")
        if not secret.exists() or not secret.read_text().strip():
            secret.touch(mode=0o600)
            secret.write_text(secrets.token_urlsafe(48))
            flush(secret, folder)
        make_private(folder)
        return secret.read_text().strip()
    except OSError as error:
        raise Failure(f"cannot write to the data folder {folder}: {error.strerror}") from None


def make_private(folder: Path) -> None:
    """Changes the mode of Cardhall's files only, since the folder may hold others."""
    from cardhall.server.environment import SQLITE_FILE

    for pattern in ("secret", f"{SQLITE_FILE}*", "replaced-*/*"):
        for file in folder.glob(pattern):
            # Some file systems have no modes, and a running server's write-ahead log may vanish at any time.
            with suppress(OSError):
                file.chmod(file.stat().st_mode & 0o700)


@cache
def lock_folder(folder: Path) -> None:
    """Holds the lock until the process ends. A second server's streams would miss this one's moves."""
    try:
        lock = os.open(folder / "lock", os.O_CREAT | os.O_WRONLY, 0o600)
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        os.set_inheritable(lock, True)
    except BlockingIOError:
        raise Failure(f"another Cardhall is using the data folder {folder}: stop it, or give --data") from None
    except OSError as error:
        raise Failure(f"cannot write to the data folder {folder}: {error.strerror}") from None
