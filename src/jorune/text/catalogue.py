"""Every phrase that reaches a page, by its key: in the book's language, and in its own words.

A phrase may hold `{facts}`, `**bold**`, `*italics*` and `<ruling>…</ruling>`.
"""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, lru_cache
from pathlib import Path

from markupsafe import Markup, escape
from ruamel.yaml.events import ScalarEvent

from jorune.model.book import Settings
from jorune.text.former_phrases import CASES, FORMER_ENGLISH
from jorune.text.names import folded
from jorune.yaml_events import fast_events

LOCALES = Path(__file__).parent / "locales"
FACT = re.compile(r"\{([a-z_]+)\}")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?)(?=[^\s*])(.+?)(?<=\S)\1(?![\w*])")
_RULING = re.compile("</?ruling>")
_BETWEEN_SENTENCES = re.compile(r"((?:(?<=[.!?])(?:\*\*|</ruling>)? +|^)(?:<ruling>)?)")


def shipped_languages() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def shipped_locale(language: str) -> str:
    """Return our phrases for a language as the text of one YAML file."""
    return "\n".join(file.read_text("utf-8") for file in sorted(LOCALES.glob(f"{language}/*.yaml")))


@cache
def shipped_phrases(language: str) -> dict[str, str]:
    """Return our phrases for a language, by key."""
    events = fast_events(shipped_locale(language))
    texts = [event.value for event in events if isinstance(event, ScalarEvent)]
    return dict(zip(texts[::2], texts[1::2], strict=True))


def tags_for(language: str) -> list[str]:
    """Return the tags under which to look for a language: `pt-BR` as itself, and then as `pt`."""
    return list(dict.fromkeys([language.lower(), language.lower().split("-")[0]]))


@lru_cache(maxsize=4096)
def plain(phrase: str) -> str:
    """Return a phrase without its markup."""
    return _EMPHASIS.sub(r"\2", _RULING.sub("", phrase))


def _matching(english: str) -> str:
    """Reduce a phrase to a form that is equal for spellings which a reader would take for it."""
    return folded(plain(english)) or english.strip()


def sentences(phrase: str) -> list[str]:
    return [part for part in _BETWEEN_SENTENCES.split(phrase)[::2] if part]


@cache
def _by_english() -> dict[str, list[str]]:
    keys: dict[str, list[str]] = {}
    for key, english in (*shipped_phrases("en").items(), *FORMER_ENGLISH.items()):
        keys.setdefault(_matching(english), []).append(key)
    return keys


def keys_named(name: str) -> list[str]:
    """Return the keys of the phrases that a name in `wording` means: their English, or a key."""
    if name in shipped_phrases("en") and "." in name:
        return [name]
    return _by_english().get(_matching(name)) or ([name] if name in shipped_phrases("en") else [])


def keys_holding(sentence: str) -> list[str]:
    """Return the keys of the longer English phrases in which this is one sentence."""
    wanted = _matching(sentence)
    everything = shipped_phrases("en").items()
    return [key for key, english in everything if wanted in map(_matching, sentences(english))]


def _with_sentence(phrase: str, old: str, new: str) -> str:
    for sentence in sentences(phrase):
        if _matching(sentence) == _matching(old):
            bare = _RULING.sub("", sentence)
            phrase = phrase.replace(bare + "**" * (bare.count("**") % 2), new)
    return " ".join(phrase.replace("<ruling></ruling>", "").split(" ")).strip()


class Catalogue:
    """A book's phrases. Call it with a key and facts to get plain text; it is often named `say`.

    `language` is that of the phrases, which is English for a book in a language that we lack.
    """

    def __init__(self, phrases: Mapping[str, str], language: str, foreign: Iterable[str] = ()):
        self.phrases, self.language = phrases, language
        # The keys of the phrases that are left in English, in a book that is in another language.
        self._foreign = frozenset(foreign)
        self.is_rough = False  # whether it marks each figure as rough

    def __call__(self, key: str, /, **facts: object) -> str:
        return FACT.sub(lambda m: str(facts.get(m[1], m[0])), plain(self.phrases[key]))

    def html(self, key: str, /, **facts: object) -> Markup:
        """Return a phrase as HTML, with its facts filled in and escaped."""
        text = _EMPHASIS.sub(_emphasised, str(escape(self.phrases[key])))
        mark = f'<span class="mark">{escape(self("ruling-mark"))}</span>'
        text = text.replace("&lt;ruling&gt;", f'<span class="ruling">{mark}&nbsp;')
        text = text.replace("&lt;/ruling&gt;", "</span>")
        text += "</span>" * (text.count("<span") - text.count("</span>"))
        text = FACT.sub(lambda m: escape(facts.get(m[1], m[0])), text)
        return Markup(f'<span lang="en">{text}</span>' if text and key in self._foreign else text)

    def roughly(self) -> "Catalogue":
        (other := copy(self)).is_rough = True
        return other

    def is_left_in_english(self, key: str) -> bool:
        return key in self._foreign

    def listed(self, words: Iterable[str]) -> str:
        *most, last = list(words) or [""]
        return self("list", most=", ".join(most), last=last) if most else last


def _emphasised(found: re.Match[str]) -> str:
    tag = "b" if found[1] == "**" else "i"
    return f"<{tag}>{found[2]}</{tag}>"


@cache
def english() -> Catalogue:
    return Catalogue(shipped_phrases("en"), "en")


def catalogue(settings: Settings) -> Catalogue:
    """Return a book's catalogue.

    Each layer overrides the one before: English, a shipped translation, the book's own translation,
    and its `wording`.
    """
    tags = tags_for(settings.language)
    shipped = next((tag for tag in tags if tag in shipped_languages()), None)
    translated = (shipped_phrases(shipped) if shipped else {}) | dict(settings.translation)
    phrases = shipped_phrases("en") | translated
    own: set[str] = set()
    for name, words in settings.wording:
        if keys := keys_named(name):
            phrases |= dict.fromkeys(keys, words)
            own.update(keys)
        for key in set(keys_holding(name)) - own:
            phrases[key] = _with_sentence(phrases[key], name, words)
    books = own | dict(settings.translation).keys()
    cases = {
        case: phrases[key] for case, key in CASES.items() if key in books and case not in books
    }
    phrases, own = phrases | cases, own | cases.keys()
    language = settings.language if translated else "en"
    foreign = set() if "en" in tags else phrases.keys() - translated.keys() - own
    return Catalogue(phrases, settings.language if "en" in tags else language, foreign)
