"""Comparing and suggesting names."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from jorune.files import SHIPPED


def tidied(text: str) -> str:
    """One spelling for what reads the same, however it was typed or pasted."""
    if text.isascii():
        return text
    return re.sub("[\u2010\u2011]", "-", unligated(unicodedata.normalize("NFC", text)))


def unligated(text: str) -> str:
    """Text copied from a PDF has `ﬀ` and its like, which fonts and searches don't know."""
    return re.sub("[\ufb00-\ufb06]", lambda found: unicodedata.normalize("NFKC", found[0]), text)


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """`Braz Juju` as `braz-juju`. Letters of any script are kept."""
    text = re.sub(
        "['’\u200b-\u200d\ufeff\u00ad]", "", unicodedata.normalize("NFC", unligated(text)).lower()
    )
    kept = (c if unicodedata.category(c)[0] in "LNM" else " " for c in text)
    return "-".join("".join(kept).split())


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """What is left when case, accents, spaces and punctuation are ignored."""
    return re.sub("[-\u0300-\u036f]", "", unicodedata.normalize("NFKD", slug(text)))


def same_id(text: str) -> str:
    """Two ids are the same if some file system would take them for one name."""
    return unicodedata.normalize("NFC", text).casefold()


def closest(word: str, known: Iterable[str], cutoff: float = 0.65) -> str | None:
    options = {folded(option): option for option in known}
    word = folded(word[:80])
    swapped = [option for option in options if sorted(option) == sorted(word)]
    matches = swapped or get_close_matches(word, options, 1, cutoff)
    return options[matches[0]] if matches else None


def how_to_name(word: str) -> str | None:
    """Advice for a word that is no creature of this book, if it is a count or a shipped one."""
    if re.fullmatch(r"[x×]?\d+[x×]?", word):
        return 'for several of one creature, use quotes, as in "wolf x2"'
    name = slug(word)[:100]
    if (SHIPPED / "creatures" / f"{name}.yaml").is_file():
        title = name.replace("-", " ").title()
        return f'to copy the shipped one, run `jorune new "{title}" --from {name}`'
    return None
