"""Telling from its styles whether an element of HTML or SVG can be seen."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

Style = Mapping[str, str]
# The properties that can hide an element.
HIDING = ("display", "visibility", "opacity", "font-size")
_MAY_HIDE = re.compile(rf"(?<!-)({'|'.join(HIDING)})", re.IGNORECASE)
_ZERO = re.compile(r"(0+\.?0*|\.0+)(%|[a-z]*)")


def _hiding(declarations: Iterable[Any]) -> Style:
    import tinycss2

    return {
        one.lower_name: tinycss2.serialize(x for x in one.value if x.type != "comment")
        for one in tinycss2.parse_blocks_contents(declarations)
        if one.type == "declaration" and one.lower_name in HIDING
    }


@lru_cache(maxsize=256)
def _inline(style: str) -> Style:
    return _hiding(style) if _MAY_HIDE.search(style) else {}


class Styles:
    """The rules of a style sheet that select by one tag, class or id, and that can hide."""

    def __init__(self, sheet: str = "") -> None:
        self._rules: dict[str, list[tuple[int, Style]]] = {}
        if not _MAY_HIDE.search(sheet):
            return
        import tinycss2

        for number, rule in enumerate(tinycss2.parse_stylesheet(sheet, skip_comments=True)):
            if rule.type == "qualified-rule" and (style := _hiding(rule.content)):
                for selector in tinycss2.serialize(rule.prelude).split(","):
                    self._rules.setdefault(selector.strip(), []).append((number, style))

    def of(self, tag: str, attributes: Mapping[str, str]) -> Style:
        """Return those of an element's own properties that can hide it."""
        classes = [f".{name}" for name in attributes.get("class", "").split()]
        ids = [f"#{attributes.get('id')}"]
        style = {key: attributes[key] for key in HIDING if key in attributes}
        for names in [""], classes, ids:  # from the weakest selector to the strongest
            selectors = {f"{prefix}{name}" for name in names for prefix in ("", tag)}
            rules = (rule for selector in selectors for rule in self._rules.get(selector, ()))
            for _, own in sorted(rules, key=lambda rule: rule[0]):
                style |= own
        style |= _inline(attributes.get("style", ""))
        return {key: value.strip().lower() for key, value in style.items()}


def is_zero(value: str | None) -> bool:
    return bool(value and _ZERO.fullmatch(value))


def is_not_drawn(style: Style) -> bool:
    """Return whether an element is hidden with all that is in it, whatever that says of itself."""
    return style.get("display") == "none" or is_zero(style.get("opacity"))


def is_invisible(style: Style) -> bool:
    """Return whether it is hidden in the way that something inside it may undo."""
    return style.get("visibility") in ("hidden", "collapse")
