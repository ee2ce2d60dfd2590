"""Noticing that a book's files have changed.

The files are looked at again and again. Events from the system would be cheaper, but they get lost,
and some disks send none.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from jorune.editor.paths import is_text
from jorune.editor.transaction import Version, version_of
from jorune.load import limits
from jorune.load.assets.locate import every_file
from jorune.load.folders import is_editor_backup

# Some disks date a file only to the second or two, so a file that is this new is read each time.
RECENT_SECONDS = 3


class FileMark(NamedTuple):
    """What changes when a file does. Only a text has a `version`."""

    stamp: tuple[int, ...]
    version: Version


Scan = dict[str, FileMark]


def scan(root: Path, before: Scan) -> Scan:
    """Return the mark of each of the book's files, by its path."""
    found, recently = {}, time.time() - RECENT_SECONDS
    for file in every_file(root):
        path = file[len(str(root)) :].replace(os.sep, "/").lstrip("/")
        with suppress(OSError):  # it has just gone, or is a broken link
            stat = os.stat(file)  # noqa: PTH116 - a third of the time
            stamp = stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
            if path in before and before[path].stamp == stamp and stat.st_mtime < recently:
                found[path] = before[path]
            elif not is_editor_backup(path.rpartition("/")[2]):
                found[path] = FileMark(stamp, "")
                if is_text(path) and 0 < stat.st_size <= limits.FILE_BYTES:
                    found[path] = FileMark(stamp, version_of(Path(file).read_bytes()))
    return found
