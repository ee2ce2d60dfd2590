"""Writing values as canonical YAML, in a style that people can edit."""

import json
import re
from functools import partial
from typing import Any

from jorune.load.schema.normalise import is_a_spelling
from jorune.load.schema.old_school import may_be_a_range

_BARE = re.compile(r"[^\W\d_][\w .'’/()!?-]*[\w.)!'’]|[^\W\d_]|\d+d\d+[\d/+-]*")
_BARE_PROSE = re.compile(r"[^\W\d_][^:#\n\t]*")
# What reading would change in a block, or would take for a key that had slipped into it.
_UNFIT_FOR_A_BLOCK = re.compile(r"(?m)[\xa0\ufeff\r\x85\u2028\u2029]|^ *[a-z_]+:( |$)")
_RESERVED = ("true", "false", "yes", "no", "on", "off", "null", "y", "n")
_SIGNED = ("str", "agl", "bonus")


def spelled(key: str, value: Any, *, in_brackets: bool = False) -> str:
    """Spell a value as YAML on one line. `in_brackets` is for one inside `[]` or `{}`."""
    if isinstance(value, list):
        return f"[{', '.join(spelled(key, item, in_brackets=True) for item in value)}]"
    if isinstance(value, dict):
        inside = partial(spelled, in_brackets=True)
        pairs = (f"{inside('', name)}: {inside(name, one)}" for name, one in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, str):
        bare = (_BARE if in_brackets else _BARE_PROSE).fullmatch(value) or _BARE.fullmatch(value)
        if key == "hd" and re.fullmatch(r"\d+[-+/]\d+", value):
            return value.replace("-", "d6-") if may_be_a_range(value) else value
        if is_a_spelling(key, value):
            return f"!!str {json.dumps(value, ensure_ascii=False)}"
        is_count = key in ("appearing", "") and re.fullmatch("[1-9][0-9]*", value)
        if is_count or (bare and value.lower() not in _RESERVED and "?" not in value):
            return value
    elif key in _SIGNED and isinstance(value, int):
        return f"{value:+}"
    return json.dumps(value, ensure_ascii=False)


def in_block(key: str, value: Any, indent: str = "  ") -> str:
    """Spell what follows a key's colon. Prose, and a list of mappings, go on lines below it."""
    is_prose = isinstance(value, str) and (key in ("description", "habit") or "\n" in value)
    is_unfit = is_prose and (_UNFIT_FOR_A_BLOCK.search(value) or is_a_spelling(key, value))
    if is_prose and value.strip() and not is_unfit:
        lines = value.strip().split("\n")
        return " |" + "".join(f"\n{indent}{line}" if line.strip() else "\n" for line in lines)
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "".join(f"\n{indent}- {spelled(key, item)}" for item in value)
    return f" {spelled(key, value)}"


def dump(values: dict[str, Any]) -> str:
    """Spell a whole new file."""
    return "".join(f"{spelled('', key)}:{in_block(key, value)}\n" for key, value in values.items())
