"""Comparing and suggesting names."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from jorune.diagnostics import quoted
from jorune.files import SHIPPED

TRUTH = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


def tidied(text: str) -> str:
    """Return one spelling for text that reads the same, however it was typed or pasted."""
    if text.isascii():
        return text
    return re.sub("[\u2010\u2011]", "-", unligated(unicodedata.normalize("NFC", text)))


def unligated(text: str) -> str:
    """Spell out ligatures such as `ﬀ`, which come from PDFs and which fonts and searches lack."""
    return re.sub("[\ufb00-\ufb06]", lambda found: unicodedata.normalize("NFKC", found[0]), text)


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Turn `Braz Juju` into `braz-juju`. Letters of any script are kept."""
    text = unicodedata.normalize("NFC", unligated(text)).lower()
    text = re.sub("['’\u200b-\u200d\ufeff\u00ad]", "", text)
    kept = (c if unicodedata.category(c)[0] in "LNM" else " " for c in text)
    return "-".join("".join(kept).split())


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Return text without its case, accents, spaces and punctuation, for loose comparison."""
    return re.sub("[-\u0300-\u036f]", "", unicodedata.normalize("NFKD", slug(text)))


def same_id(text: str) -> str:
    """Return a form of an id that is equal for ids which some file system takes for one name."""
    return unicodedata.normalize("NFC", text).casefold()


def closest(word: str, known: Iterable[str], cutoff: float = 0.65) -> str | None:
    """Return the known word that `word` is most likely a misspelling of, or None."""
    options = {folded(option): option for option in known}
    word = folded(word[:80])
    swapped = [option for option in options if sorted(option) == sorted(word)]
    matches = swapped or get_close_matches(word, options, 1, cutoff)
    return options[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str, cutoff: float = 0.65) -> str:
    """Return a remedy that suggests the closest known word, if any is close."""
    guess = closest(word, known, cutoff)
    return f"did you mean {quoted(guess, 200)}?" if guess else otherwise


def how_to_name(word: str) -> str | None:
    """Return advice for an unknown creature, if the word is a count or names a shipped one."""
    if re.fullmatch(r"[x×]?\d+[x×]?", word):
        return 'for several of one creature, use quotes, as in "wolf x2"'
    name = slug(word)[:100]
    if (SHIPPED / "creatures" / f"{name}.yaml").is_file():
        title = name.replace("-", " ").title()
        return f'to copy the shipped one, run `jorune new "{title}" --from {name}`'
    return None
