"""What one build keeps for the next: laid-out portions, ratings and the site's pictures and fonts.

Each is facts in JSON with some bytes, under a fingerprint of all that went into it. A file is
sealed to this very installation, so one that is damaged, or was contributed, is not used.
"""

import hmac
import json
import re
from collections.abc import Collection
from contextlib import suppress
from copy import copy
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jorune.files import PACKAGE
from jorune.version import __version__

FOLDER = ".jorune-cache"
_LIBRARIES = (
    "weasyprint",
    "pikepdf",
    "pypdfium2",
    "pillow",
    "jinja2",
    "markdown-it-py",
    "fonttools",
)
Kept = tuple[Any, bytes]


@cache
def _program() -> bytes:
    patterns = "**/*.py", "text/locales/*/*", "phone/bundle/*"
    files = sorted(file for pattern in patterns for file in PACKAGE.glob(pattern))
    versions = ascii([__version__, *map(version, _LIBRARIES)]).encode()
    return sha256(b"".join(file.read_bytes() for file in files) + versions).digest()


def fingerprint(inputs: object) -> str:
    """Return a digest of these and of this program. Pictures and fonts count by their digests."""
    return sha256(_program() + repr(inputs).encode(errors="backslashreplace")).hexdigest()


def seal(key: str, content: bytes) -> bytes:
    """Return a mark on this content that only this very installation can make."""
    own = Path(__file__).stat()
    return hmac.digest(f"{own.st_ino} {own.st_mtime_ns} {key}".encode(), content, "sha256")


class Cache:
    """Results by their keys, in memory and in any output folder. `used` has those asked for."""

    def __init__(self, out: Path | None = None) -> None:
        is_usable = out and not (out / FOLDER).is_symlink()
        self.folder = out / FOLDER if out and is_usable else None
        self.used: set[str] = set()
        self._new: dict[str, Kept] = {}

    def for_one_product(self) -> "Cache":
        """Return the same cache, with a record of its own of what is used."""
        (other := copy(self)).used = set()
        return other

    def get(self, key: str) -> Kept | None:
        if known := self._new.get(key) or self._stored(key):
            self.used.add(key)
        return known

    def _stored(self, key: str) -> Kept | None:
        if self.folder and (self.folder / key).is_file():
            with suppress(OSError):
                stored = (self.folder / key).read_bytes()
                if stored[:32] == seal(key, stored[32:]):
                    facts, _, content = stored[32:].partition(b"\n")
                    return json.loads(facts), content
        return None

    def put(self, key: str, facts: object, content: bytes = b"") -> Kept:
        """Keep something, and return it just as a later build would get it."""
        self.used.add(key)
        self._new[key] = json.loads(json.dumps(facts)), content
        return self._new[key]

    def forget_all_but(self, keys: Collection[str]) -> None:
        for key in self._new.keys() - set(keys):
            del self._new[key]

    def keep_only(self, keys: Collection[str]) -> None:
        """Write what is new, and drop all else. If the disk refuses, the next build is slower."""
        self.forget_all_but(keys)
        if not self.folder:
            return
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            for file in self.folder.iterdir():
                is_stale = file.name not in keys or file.name in self._new
                if is_stale and re.fullmatch("[0-9a-f]{64}", file.name):
                    file.unlink()
            for key, (facts, content) in self._new.items():
                stored = json.dumps(facts).encode() + b"\n" + content
                (self.folder / key).write_bytes(seal(key, stored) + stored)
