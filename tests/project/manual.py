"""Following a page of the manual as its reader would."""

import re
import shlex
import textwrap

from tests.publish.printed import run_in_process

BLOCK = r"```(?P<language>\w+)\n(?P<text>.*?)```"
FILE_NAME = re.compile(r"(?:#|<!--) (\S+\.(?:yaml|md))\b")


def examples(page, language):
    blocks = re.finditer(BLOCK, page.read_text("utf-8"), re.DOTALL)
    return [textwrap.dedent(one["text"]) for one in blocks if one["language"] == language]


def named_files(page):
    """The examples that give their file's name in a comment on their first line."""
    texts = examples(page, "yaml") + examples(page, "markdown")
    return {found[1]: text for text in texts if (found := FILE_NAME.match(text))}


def type_in(lines, here):
    """Runs each command, which must succeed. Gives the folder that they end in."""
    for line in filter(str.strip, lines):
        command, *args = shlex.split(line.removeprefix("pixi run "), comments=True)
        if command == "cd":
            here = here / args[0]
        else:
            assert command == "jorune"
            run_in_process(*args, cwd=here)
    return here
