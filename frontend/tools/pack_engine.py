"""Runs under Pyodide, and packs the Python that a browser needs as bytecode, which starts several times as fast."""

import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cardhall.games.match import engine
from cardhall.games.registry import PACKAGES

Files = Iterable[tuple[str, bytes]]

# Bytecode with these flags is never compared with its source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NO_DOCSTRINGS = 2
NOT_PLAYED = ("cardhall/games/arena/", "cardhall/games/lessons/")


def packed(files: Files, optimize: int) -> bytes:
    """The entries have no dates, so that unchanged code keeps its hash and is not downloaded again."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files):
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                archive.writestr(ZipInfo(name + "c"), HEADER + marshal.dumps(code), ZIP_DEFLATED)
            else:
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return buffer.getvalue()


def files_in(folder: str, *patterns: str) -> Iterator[tuple[str, bytes]]:
    for path in (path for pattern in patterns for path in Path(folder).rglob(pattern)):
        yield str(path.relative_to(folder)), path.read_bytes()


def standard_library() -> bytes:
    """Keeps only the packages that are imported on the way to a first move in each game."""
    for game in PACKAGES:
        engine.start(game, {}, ["hard"] * 3, "00" * 32)
    used = {name.partition(".")[0] for name in sys.modules}
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        names = (name for name in library.namelist() if name.partition("/")[0].removesuffix(".py") in used)
        return packed(((name, library.read(name)) for name in names if name.endswith(".py")), NO_DOCSTRINGS)


def packages() -> bytes:
    files = files_in("/packages", "*.py", "*.so", "LICENSE")
    return packed(((name, content) for name, content in files if not name.startswith("pydantic/v1/")), NO_DOCSTRINGS)


def games() -> bytes:
    files = files_in("/source", "*.py", "*.json")
    played = ((name, content) for name, content in files if not name.startswith(NOT_PLAYED))
    return packed([("cardhall/__init__.py", b""), *played], optimize=0)
