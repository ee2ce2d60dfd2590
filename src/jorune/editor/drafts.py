"""What was typed in the editor and could not be saved, or was set aside.

A draft has the `id` of the spell of typing that made it, so that two tabs never share one.
"""

import json
import time
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

from jorune.editor.paths import private_file, read_private, write_private
from jorune.editor.transaction import version_of

Draft = Mapping[str, Any]
MOST_SHOWN = 30


def _name(path: str, draft: Draft) -> str:
    parts = version_of(path.encode(errors="replace"))[:16], draft.get("id", "")
    return "-".join(filter(None, parts)) + ".json"


def all_drafts(root: Path) -> list[Draft]:
    names = sorted(file.name for file in private_file(root, "drafts").glob("*.json"))
    found = ((name, read_private(root, "drafts", name)) for name in names if name[0] != ".")
    drafts = ((name, one) for name, one in found if isinstance(one, dict))
    whole = (x for x in drafts if all(isinstance(x[1].get(key), str) for key in ("path", "base")))
    return [one for name, one in whole if name == _name(one["path"], one)]


def keep_draft(root: Path, path: str, draft: Draft) -> None:
    content = json.dumps({**draft, "path": path}).encode()
    write_private(root, {f"drafts/{_name(path, draft)}": content})


def drop_draft(root: Path, path: str, draft: Draft) -> None:
    private_file(root, "drafts", _name(path, draft)).unlink(missing_ok=True)


def set_aside(root: Path, path: str, draft: Draft) -> None:
    """Keep typing that is not to be used, as a text that a person can read."""
    text = draft.get("text") or json.dumps(draft.get("values"), indent=2, ensure_ascii=False)
    stem = f"{time.strftime('%Y-%m-%d %H.%M.%S')} {Path(path).name}"
    names = (f"{stem}{f' {number}' if number > 1 else ''}.txt" for number in count(1))
    name = next(one for one in names if not private_file(root, "set-aside", one).exists())
    write_private(root, {f"set-aside/{name}": text.encode(errors="replace")})
    drop_draft(root, path, draft)


def lately_set_aside(root: Path) -> list[dict[str, str]]:
    names = sorted(file.name for file in private_file(root, "set-aside").glob("*.txt"))
    files = (private_file(root, "set-aside", name) for name in reversed(names[-MOST_SHOWN:]))
    return [{"name": x.stem, "text": x.read_text("utf-8", errors="replace")} for x in files]


def follow_files(root: Path, renamed: Mapping[str, str]) -> None:
    """Move each draft after its renamed file, and set aside one whose file has gone."""
    for draft in all_drafts(root):
        if (path := draft["path"]) in renamed:
            keep_draft(root, renamed[path], draft)
            drop_draft(root, path, draft)
        elif draft["base"] and not (root / path).exists():
            set_aside(root, path, draft)
