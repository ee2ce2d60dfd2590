"""Telling how a file's text was saved."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
WESTERN = "cp1252"
# The accented letters of the languages that each code page serves.
_ALPHABETS = {
    WESTERN: (
        "àâæçéèêëîïôœùûü",
        "äöüßé",
        "áéíñóúü",
        "àáâãçéêíóôõú",
        "àèéìòù",
        "åäöæøé",
        "áæðéíóöúýþ",
    ),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1254": ("çğıİöşüâîû",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
_PUNCTUATION = set("‘’“”‚„«»…–—•·°×½¼¾¡¿†©®™£€§\xa0\xad")


def guess(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:200]
    if head.count(0) > len(head) // 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        content.decode()
    except UnicodeDecodeError:
        # Whole words of accented letters mean another script's code page, and UTF-8 beside
        # stray bytes means two encodings: Windows-1252 would garble either without a fault.
        if not re.search(
            rb"[\xc0-\xff]{4}|[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x88][\x80-\xbf]", content
        ):
            return WESTERN
    return "utf-8"


def _is_one_language(text: str, encoding: str) -> bool:
    letters = {letter if letter == "İ" else letter.lower() for letter in set(text) - _PUNCTUATION}
    return any(letters <= set(alphabet) for alphabet in _ALPHABETS[encoding])


def doubtful_letter(content: bytes) -> str | None:
    """In a file read as Windows-1252: a letter that its author may have meant for another."""
    unusual = bytes(sorted(set(content) - set(range(128))))
    text, western = content.decode(WESTERN), unusual.decode(WESTERN)
    if not _is_one_language(western, WESTERN):
        return next(letter for letter in western if letter not in _PUNCTUATION)
    # An old Mac's quotes read as capitals inside words, and other scripts as words of accents.
    if odd := re.search(r"(?<=[a-z])[À-ÖØ-Þ]|\b[À-ÖØ-öø-ÿ]{2,}\b", text):
        return odd[0][0]
    for encoding in _ALPHABETS:
        other = unusual.decode(encoding, "replace")
        if _is_one_language(other, encoding):
            for ours, theirs in zip(western, other, strict=True):
                if ours != theirs and re.search(rf"[^\W\d]{ours}|{ours}[^\W\d]", text):
                    return ours
    return None
