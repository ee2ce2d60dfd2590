"""Writing values as canonical YAML, in a style that people can edit."""

import json
import re
from typing import Any

from jorune.load.schema.old_school import may_be_a_range

_BARE = re.compile(r"[^\W\d_][\w .'’/()!?-]*[\w.)!'’]|[^\W\d_]|\d+d\d+[\d/+-]*")
_BARE_PROSE = re.compile(r"[^\W\d_][^:#\n\t]*")
_RESERVED = ("true", "false", "yes", "no", "on", "off", "null", "y", "n")
_SIGNED = ("str", "agl", "bonus")


def spelled(key: str, value: Any, *, in_brackets: bool = False) -> str:
    """A value on one line."""
    if isinstance(value, list):
        return f"[{', '.join(spelled(key, item, in_brackets=True) for item in value)}]"
    if isinstance(value, dict):
        pairs = (
            f"{spelled('', k, in_brackets=True)}: {spelled('', v, in_brackets=True)}"
            for k, v in value.items()
        )
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, str):
        bare = (_BARE if in_brackets else _BARE_PROSE).fullmatch(value) or _BARE.fullmatch(value)
        if key == "hd" and may_be_a_range(value):
            return value.replace("-", "d6-")
        is_count = key in ("appearing", "") and re.fullmatch("[1-9][0-9]*", value)
        if (
            key == "hd"
            or is_count
            or (bare and value.lower() not in _RESERVED and "?" not in value)
        ):
            return value
    elif key in _SIGNED:
        return f"{value:+}"
    return json.dumps(value, ensure_ascii=False)


def dump(values: dict[str, Any]) -> str:
    lines = []
    for key, value in values.items():
        is_prose = key in ("description", "habit") or (isinstance(value, str) and "\n" in value)
        if is_prose and "\xa0" not in value and "\ufeff" not in value:
            lines += [f"{key}: |", *(f"  {line}" if line else "" for line in value.split("\n"))]
        else:
            lines.append(f"{key}: {spelled(key, value)}")
    return "\n".join(lines) + "\n"
