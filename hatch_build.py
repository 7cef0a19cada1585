"""Puts the built web client into the wheel and the source archive."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SPA = "cardhall/server/spa"


class WebClient(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            return
        # A source archive and the image bring the client built, and leave out its source.
        if (root / "frontend").is_dir():
            build(root)
        if not (root / "backend" / SPA / "index.html").is_file():
            raise SystemExit(f"Cardhall's web client is in neither frontend/ nor backend/{SPA}/.")
        build_data["artifacts"].append(f"/backend/{SPA}")


def build(root: Path) -> None:
    """Make knows whether the client is up to date, and what to say if Node is missing."""
    if not shutil.which("make"):
        raise SystemExit("Building Cardhall from a checkout needs make, and Node 20.19 or later.")
    subprocess.run(["make", "--silent", "spa"], cwd=root, check=True)
