"""The ways people write a key or a value, and the canonical form of each."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from jorune.engine.creature import ARMOUR, SIZES
from jorune.engine.dice.roll import Roll
from jorune.engine.rulings import DICE
from jorune.text.names import TRUTH, folded, slug
from jorune.text.sizes import point

Schema = dict[str, Any]

PROSE_KEYS = (
    "appearance", "description", "habit", "text", "ruling", "introduction", "blurb", "licence",
)  # fmt: skip
# Both tables are keyed by the folded spelling.
KEYS = {
    "hitdice": "hd", "hitdie": "hd", "armour": "ac", "armor": "ac", "armourclass": "ac",
    "armorclass": "ac", "strength": "str", "agility": "agl", "agi": "agl", "sz": "size",
    "mv": "move", "movement": "move", "ml": "morale", "specials": "special", "traits": "special",
    "proficiency": "proficiencies", "wpn": "weapon", "hitpoints": "hp", "ridable": "rideable",
    "habitats": "habitat", "numberappearing": "appearing", "noappearing": "appearing",
    "desc": "description", "author": "authors", "license": "licence", "colors": "colours",
    "color": "colour", "lang": "language",
    "noapp": "appearing", "noenc": "appearing", "na": "appearing",
    "noencountered": "appearing", "numberencountered": "appearing",
}  # fmt: skip
_LIKE_A_PERSON = {
    who + end: "M" for who in ("man", "human", "person", "medium") for end in ("", "size", "sized")
}
_WORDS = {
    "ac": {folded(short): word for word, short in ARMOUR.items()},
    "size": {word: letter for letter, word in SIZES.items()} | {"gargantuan": "G"} | _LIKE_A_PERSON,
    "weapon": {"unarmed": "none", "closeweapon": "close", "naturalweapon": "natural"},
    "paper": {"usletter": "letter", "digest": "half-letter"},
    "theme": {"color": "colour"},
    "moment": {"immobilise": "immobilize"},
    "on": {"immobilise": "immobilize"},
    "image_ink": {"true": "always", "yes": "always", "false": "never", "no": "never"},
    **{key: {"center": "middle", "centre": "middle"} for key in ("at", "blurb_at")},
}
_IN_POINTS = ("size", "text", "title", "section", "room")
_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑‒", "-") | {"⁄": "/"})


@lru_cache(maxsize=1024)
def figure(text: str) -> str:
    """Return a typed number with plain digits and signs, and no spaces round the signs."""
    text = unicodedata.normalize("NFKC", text.replace("½", " ½")).translate(_SIGNS).lower()
    text = "".join(c for c in text if unicodedata.category(c) != "Cf").strip()
    return re.sub(r" ?([-+/]) ?", r"\1", " ".join(text.split()))


@lru_cache(maxsize=1024)
def _number(text: str, whole: bool) -> int | float | str:
    spelled = figure(text)
    if found := re.fullmatch(r"([+-]?\d{1,9})(?:[.,]0{1,2})?", spelled, re.ASCII):
        return int(found[1])
    if re.fullmatch(r"[+-]?\d(\.\d{1,15})?e[+-]?0?\d", spelled, re.ASCII):  # a spreadsheet's way
        return int(float(spelled)) if float(spelled).is_integer() else float(spelled)
    if not whole and (found := re.fullmatch(r"([+-]?\d{0,9}[.,]\d{1,9})(?: ?mm)?", spelled)):
        return float(found[1].replace(",", "."))
    return text


def _hit_dice(text: str) -> int | str:
    spelled = figure(text)
    if spelled in ("1/2", "half") or re.fullmatch("0?[.,]50*", spelled):
        return "1/2"
    found = re.fullmatch(r"(\d{1,9})(?:d6|[.,]0{1,2})?([+-](?:0|[1-9]\d?))?", spelled, re.ASCII)
    if not found:
        return text
    count, modifier = int(found[1]), int(found[2] or 0)
    return f"{count}{modifier:+}" if modifier else count


def _chance(text: str) -> str:
    """Return a chance as `2 in 6`, from that, `2-in-6`, `2/6`, `1-2 on d6` or `25%`."""
    spelled = figure(text).replace("%", " in 100")
    found = re.fullmatch(
        r"(?:1-(?=\d+ on))?(\d{1,3}) *(?:-?in-?|/|sur|on (?:an? )?1?d) *(\d{1,3})", spelled
    )
    return f"{int(found[1])} in {int(found[2])}" if found else text


def _save(text: str) -> str:
    """Return a save as `str 9` or `morale`, from those or such as `Strength 9+` and `ML`."""
    found = re.fullmatch(r"([a-z]+)[ .:]*(?:(\d{1,2})\+?)?", figure(text))
    return " ".join(filter(None, (KEYS.get(found[1], found[1]), found[2]))) if found else text


def card_size(text: str) -> str:
    """Return a card's size in canonical spelling, such as `2.5x4` or `63x88mm`."""
    spelled = re.sub(r"\s|(?<![a-z])in(ch(es)?)?|[\"”]", "", text.lower().replace(",", "."))
    return re.sub(r"(?<=\d)(mm)?(×|\*|by|x)", "x", spelled)


def canonical(key: str, text: str, schema: Schema) -> Any:
    """Return the value that `text` spells, or the text itself for the schema to refuse."""
    if key == "hd":
        return _hit_dice(text)
    if key == "size" and "examples" in schema:
        return card_size(text)
    if key.endswith("_focus"):
        return "{:g},{:g}".format(*(round(x, 2) for x in at)) if (at := point(text)) else text
    if key in ("chance", "save"):
        return _chance(text) if key == "chance" else _save(text)
    if key in ("by", "rounds"):
        number = _number(text, whole=True)
        return number if isinstance(number, int) else str(Roll.parse(text) or text.lower())
    if key in ("special", "proficiencies", "unless"):
        return slug(text) or text
    if key == "roll" or key in DICE:
        return str(Roll.parse(text) or text.lower())
    if text in schema.get("enum", ()):
        return text
    if "enum" in schema:
        word = folded(text.replace("×", "x"))
        options = {folded(str(option)): option for option in schema["enum"]}
        # Signs would be lost in folding: `L+` is not `L`.
        if re.search(r"[+?/*]|^-|-$", text):
            return text
        value = options.get(word) or _WORDS.get(key, {}).get(word, text)
        return value if value in schema["enum"] else text
    if schema["type"] in ("integer", "number"):
        bare = re.sub(r"(?i)(?<=\d) ?(pt|points)$", "", text) if key in _IN_POINTS else text
        return _number(bare, whole=schema["type"] == "integer")
    if schema["type"] == "boolean":
        return TRUTH.get(text.lower(), text)
    if schema.get("pattern", "").startswith("^#") and re.fullmatch("#?([0-9a-fA-F]{3}){1,2}", text):
        digits = text.lstrip("#").lower()
        return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    return text


def rules_for(mapping: Schema, key: str) -> Schema:
    """Return the schema for one key of a mapping.

    Where the keys are the author's own, as in `facts`, all have the same schema.
    """
    rules: Schema = mapping["properties"].get(key) or mapping["additionalProperties"]
    return rules
