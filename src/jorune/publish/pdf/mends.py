"""Four lines of WeasyPrint 70 that no setting or stylesheet can reach, and what we put instead.

A line that a later version no longer has is passed over. The tests then say which mend to drop.
"""

import inspect
from collections.abc import Callable
from typing import Any

# It evens out columns by laying them out again, as little as a pixel taller each time. That is
# most of a page's cost, and steps of a line are as good.
COLUMNS = {
    "height = sum(consumed_heights) / count": "height = sum(consumed_heights) / count + 10",
    "height += add_height": "height += max(add_height, 12, height / 30)",
}
# When words fit a line but the space after them does not, as before a link or bold type, it
# leaves the first of them on a line by itself.
LINE_BREAKS = {
    "if resume_index is None and first_line_width <= max_width:": (
        "if resume_index is None and (first_line_width <= max_width"
        ' or (text.endswith(" ") and " " in text.strip())):'
    ),
}
# It runs an import for each number of an SVG's paths, though hardly any has a unit.
SVG_NUMBERS = {
    "    from ..css.units import LENGTHS_TO_PIXELS\n": (
        "    try:\n"
        "        return float(string)\n"
        "    except (TypeError, ValueError):\n"
        "        from ..css.units import LENGTHS_TO_PIXELS\n"
    ),
}


def _rewrite(function: Callable[..., Any], lines: dict[str, str]) -> None:
    source = inspect.getsource(function)
    for old, new in lines.items():
        source = source.replace(old, new)
    names = dict(function.__globals__)
    exec(source, names)
    function.__code__ = names[function.__name__].__code__


def mend_the_layout() -> None:
    from weasyprint.layout.column import columns_layout
    from weasyprint.svg.utils import size
    from weasyprint.text.line_break import split_first_line

    _rewrite(columns_layout, COLUMNS)
    _rewrite(split_first_line, LINE_BREAKS)
    _rewrite(size, SVG_NUMBERS)
