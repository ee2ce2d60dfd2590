"""The lines of WeasyPrint 70 that no setting or stylesheet can reach, and what we put instead.

Each replacement is one line long, so that a traceback still shows the right file and line.
"""

import inspect
from collections.abc import Callable
from types import CodeType
from typing import Any

from jorune.engine.refusal import Refusal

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
    "from ..css.units import LENGTHS_TO_PIXELS": "LENGTHS_TO_PIXELS = _lengths_to_pixels",
}
# When nothing fits the second column, it moves the first to the next page as well.
EMPTY_COLUMNS = {
    "                columns = []\n": (
        "                column_skip_stack = skip_stack if columns else None"
        "; stop_rendering = True\n"
    ),
}


def _patched_code(function: Callable[..., Any], lines: dict[str, str]) -> CodeType:
    source, code = inspect.getsource(function), function.__code__
    for old, new in lines.items():
        if source.count(old) != 1:
            raise Refusal(
                f"this WeasyPrint's `{function.__name__}` is not the one that jorune was made for, "
                "and could lose text; install the right one with `pip install weasyprint==70.0`"
            )
        source = source.replace(old, new)
    module = compile("\n" * (code.co_firstlineno - 1) + source, code.co_filename, "exec")
    return next(one for one in module.co_consts if isinstance(one, CodeType))


def patches() -> dict[Callable[..., Any], dict[str, str]]:
    from weasyprint.layout import column
    from weasyprint.svg.utils import size
    from weasyprint.text import line_break

    return {
        column.columns_layout: COLUMNS | EMPTY_COLUMNS,
        line_break.split_first_line: LINE_BREAKS,
        size: SVG_NUMBERS,
    }


def patch_weasyprint() -> None:
    """Apply every patch, or refuse to go on if any line is not there exactly once."""
    from weasyprint.css.units import LENGTHS_TO_PIXELS
    from weasyprint.svg import utils

    codes = {function: _patched_code(function, lines) for function, lines in patches().items()}
    utils._lengths_to_pixels = LENGTHS_TO_PIXELS
    for function, code in codes.items():
        function.__code__ = code
