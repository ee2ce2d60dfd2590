"""Comparing, sorting, suggesting and counting names."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """`Braz Juju` as `braz-juju`. Letters of any script are kept."""
    text = re.sub("['’\u200b-\u200d\ufeff\u00ad]", "", unicodedata.normalize("NFC", text).lower())
    kept = (c if unicodedata.category(c)[0] in "LNM" else " " for c in text)
    return "-".join("".join(kept).split())


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """What is left when case, accents, spaces and punctuation are ignored."""
    return re.sub("[-\u0300-\u036f]", "", unicodedata.normalize("NFKD", slug(text)))


def same_id(text: str) -> str:
    """Two ids are the same if some file system would take them for one name."""
    return unicodedata.normalize("NFC", text).casefold()


def sort_key(text: str) -> tuple[str, str]:
    """Files `É` under E."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c)), text


def closest(word: str, known: Iterable[str], cutoff: float = 0.65) -> str | None:
    options = {folded(option): option for option in known}
    word = folded(word[:80])
    swapped = [option for option in options if sorted(option) == sorted(word)]
    matches = swapped or get_close_matches(word, options, 1, cutoff)
    return options[matches[0]] if matches else None


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
