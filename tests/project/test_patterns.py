"""Our regular expressions must mean the same in every Python that we support."""

import re

from tests.support import ROOT

POSSESSIVE_GROUP = re.compile(r"(?<![\\(])\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_group_is_repeated_possessively():
    """Before 3.11.5, and so on Debian 12, `(?:…)*+` misses matches. Write `(?>(?:…)*)`."""
    found = [
        f"{file.name}:{number}"
        for file in (ROOT / "src").rglob("*.py")
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        if POSSESSIVE_GROUP.search(line)
    ]
    assert found == []
