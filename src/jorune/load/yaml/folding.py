"""Prose as it was laid out, where YAML would fold its paragraphs and lists into one line."""

import re
from textwrap import dedent

_STARTS_A_BLOCK = r"(?:[-*+] |\d+[.)] |[|>#]|\+[-=]|!!!|\?\?\?|:::|```)"
_WRAPPED = re.compile(rf"(?m)^(?![#| ]|!!!|\?\?\?|:::|```)(.*\S) *\n(?!{_STARTS_A_BLOCK}|\s|\Z)")
# Someone who knows how YAML folds puts a blank line between the rows of a table or a box.
_BETWEEN_ROWS = re.compile(r"(?m)^(([|>]).*\n)\n(?=\2(?! *\[!))")
_LINE_END = re.compile(r"(?<!\n)(?<!  )\n")


def as_laid_out(folded: str, lines: list[str], style: str) -> str:
    """Return a value that runs over these lines, and that YAML has read as `folded`."""
    if style == ">":
        text = _WRAPPED.sub(r"\1 ", dedent("\n".join(lines[1:]))).strip("\n")
    elif style == '"' and any("\\n" in line for line in lines):
        return folded  # its line ends are spelled out
    else:
        text = _LINE_END.sub("\n\n", folded)
    return _BETWEEN_ROWS.sub(r"\1", text)
