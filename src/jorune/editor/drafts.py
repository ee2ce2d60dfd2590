"""What was typed in the editor and could not be saved, or was set aside."""

import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jorune.editor.paths import private_file, read_private, write_private
from jorune.editor.transaction import version_of
from jorune.files import PRIVATE


def _name(path: str) -> str:
    return f"{version_of(path.encode())[:16]}.json"


def draft_of(root: Path, path: str) -> dict[str, Any] | None:
    found = read_private(root, "drafts", _name(path))
    return found if isinstance(found, dict) else None


def with_drafts(root: Path, paths: list[str]) -> list[str]:
    """Return those of these files that have a draft."""
    kept = {file.name for file in private_file(root, "drafts").glob("*.json")}
    return [path for path in paths if kept and _name(path) in kept]


def keep_draft(root: Path, path: str, draft: Mapping[str, Any] | None) -> None:
    if draft:
        write_private(root, {f"drafts/{_name(path)}": json.dumps({"path": path, **draft}).encode()})
    else:
        private_file(root, "drafts", _name(path)).unlink(missing_ok=True)


def set_aside(root: Path, path: str, text: str) -> str:
    """Keep typing that the author has chosen not to use, and return where it is."""
    name = f"set-aside/{time.strftime('%Y-%m-%d %H.%M.%S')} {Path(path).name}.txt"
    write_private(root, {name: text.encode(errors="replace")})
    keep_draft(root, path, None)
    return f"{PRIVATE}/{name}"
